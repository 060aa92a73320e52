import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listClaims } from '../../engine/check/claims.ts';
import { printHouse } from '../../engine/files/house-file.ts';
import { printPosition } from '../../engine/files/position-file.ts';
import { decodeText, MAX_FILE_MEGABYTES } from '../../engine/files/text.ts';
import { printTrace } from '../../engine/files/trace-file.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { openFile } from '../../engine/play/open.ts';
import { linkTo, type Sitting } from '../../engine/play/sitting.ts';
import { InputError } from '../../engine/spec/errors.ts';
import type { Desk } from '../desk.ts';
import { Button } from '../widgets.tsx';

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function open(desk: Desk, text: string, name: string): void {
  const opened = openFile(desk.games, desk.game, text, name);
  if ('sitting' in opened) {
    desk.replace(opened.sitting);
    const claim = listClaims(desk.game).find(({ id }) => id === opened.sitting.trace.claim);
    const lines = claim ? [`It was saved for ${claim.id}: ${claim.sentence}`] : opened.notes;
    desk.notice = { title: `Opened ${name}.`, lines };
    return;
  }
  const { game, house } = opened;
  if (game !== desk.game) throw new InputError(`${name} holds house rules for ${game.title}. Choose that game first.`);
  const { scope } = desk.match.settings;
  desk.changeRules(resolveSettings(game, { ...house, scope: scope in game.machine.table.scopes ? scope : undefined }));
  if (!desk.parting) desk.notice = { title: `The house rules of ${name} are in force.` };
}

export function Files({ desk }: { desk: Desk }): JSX.Element {
  const { game, match, sitting, at } = desk;
  const [shared, setShared] = useState<{ sitting: Sitting; link: string }>();
  const saves = [
    {
      what: 'the game',
      file: `${game.id}-game.json`,
      command: 'replay',
      print: () => printTrace({ ...sitting.trace, moves: match.moves }),
    },
    {
      what: 'this position',
      file: `${game.id}-position.yaml`,
      command: `position ${game.id} --from`,
      print: () => printPosition(game, match.settings, match.show(at).position),
    },
    {
      what: 'the house rules',
      file: `${game.id}-house.yaml`,
      command: `check ${game.id} --house`,
      print: () => printHouse(game, { rulings: match.settings.rulings, dials: desk.departures.dials }),
    },
  ];
  const read = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const bytes = file.size > MAX_FILE_MEGABYTES * 2 ** 20 ? undefined : await file.arrayBuffer();
    input.value = '';
    desk.attempt(() => {
      if (!bytes) throw new InputError(`${file.name} is larger than ${MAX_FILE_MEGABYTES} MB.`);
      open(desk, decodeText(new Uint8Array(bytes)), file.name);
    });
  };
  const share = (): void => setShared({ sitting, link: new URL(linkTo(sitting), location.href).href });
  return (
    <>
      <label class="field upright">
        <span>Open a saved game, a position or house rules</span>
        <input type="file" onChange={({ currentTarget }) => read(currentTarget)} />
      </label>
      <h3>Save</h3>
      {saves.map(({ what, file, command, print }) => (
        <p key={file} class="upright">
          <Button onClick={() => desk.attempt(() => download(file, print()))}>Save {what}</Button>
          <code>
            rules-lawyer {command} {file}
          </code>
        </p>
      ))}
      <h3>Share</h3>
      <p class="upright">
        <Button onClick={() => desk.attempt(share)}>Make a link</Button>
        {shared?.sitting === sitting && (
          <input
            readOnly
            aria-label="Link"
            value={shared.link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
      </p>
      <p class="hint">A saved game, a position and a link each hold every seat's cards.</p>
    </>
  );
}
