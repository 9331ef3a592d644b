import type { eld } from 'eld/extrasmall' with { 'resolution-mode': 'import' };

/** The language detector, which takes a quarter of a second to load. */
export function loadEld(): Promise<typeof eld>;
