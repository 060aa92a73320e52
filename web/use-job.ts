import { useEffect, useRef, useState } from 'preact/hooks';
import { type AnswerOf, type JobName, type QuestionOf, type Report, startJob } from './jobs.ts';

export interface Job<Name extends JobName> {
  readonly question?: QuestionOf<Name>;
  readonly report?: Report<AnswerOf<Name>>;
  start(question: QuestionOf<Name>): void;
  stop(): void;
}

/** One job at a time for a component, which ends with it. */
export function useJob<Name extends JobName>(
  name: Name,
  onAnswer: (answer: AnswerOf<Name>, question: QuestionOf<Name>) => void,
): Job<Name> {
  const [state, setState] = useState<Pick<Job<Name>, 'question' | 'report'>>({});
  const halt = useRef<(() => void) | undefined>(undefined);
  useEffect(() => () => halt.current?.(), []);
  return {
    ...state,
    start(question) {
      halt.current?.();
      setState({ question, report: { progress: 'Starting' } });
      halt.current = startJob(name, question, (report) => {
        setState({ question, report });
        if ('answer' in report) onAnswer(report.answer, question);
      });
    },
    stop() {
      halt.current?.();
      setState({});
    },
  };
}
