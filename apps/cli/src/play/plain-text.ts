/** Another player's text without the control characters that could drive this terminal. */
export function plainText(text: string): string {
  return text.replace(/\p{Cc}/gu, '');
}
