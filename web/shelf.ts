/** What a reload keeps. Each page has its own, since one origin may serve several. */
const keyOf = (name: string): string => `rules-lawyer ${location.pathname} ${name}`;

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the browser allowed it. With no text, forgets. */
export function keep(name: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}
