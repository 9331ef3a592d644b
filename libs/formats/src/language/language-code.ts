import { FUNCTION_WORDS } from './function-words';

const NAMEABLE = [...Object.keys(FUNCTION_WORDS), 'zh', 'ja', 'ko', 'el', 'he', 'th'];

/** The shortest ISO 639 code for a language tag (`fr-CA`, `fr_FR`, `fra`) or a common language's English name. */
export function languageCode(given: string): string | undefined {
  const name = given.trim().toLowerCase();
  if (NAMEABLE.includes(name)) return name;

  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const tag = /^[a-z]{2,3}(?=$|[-_][\w.-]{2,30}$)/.exec(name)?.[0];
  if (tag === undefined) return NAMEABLE.find((code) => names.of(code)?.toLowerCase() === name);
  return names.of(tag) === undefined ? undefined : Intl.getCanonicalLocales(tag)[0]?.split('-')[0];
}
