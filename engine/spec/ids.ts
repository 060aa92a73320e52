/** The id by which users know a ruling or dial: `bookLimit` is `book-limit`. */
export function idOf(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
