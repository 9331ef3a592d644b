import { fraction, type Random } from '@wordmill/kernel';
import { bestPlays, type Candidate, type Judge } from './best-plays';
import type { Turn } from './turn';

/** A beginner scores about 15 a turn. The bot aims a little lower, and lower still while it leads. */
const AIM = { usual: 11, least: 4, most: 18, perPointOfLead: 1 / 8 } as const;
const COMFORTABLE_LENGTH = 4;
const WHIM = 4;

/** A short, common word for a modest score that keeps the game close; a rarer word only when no common one fits. */
export function easyPlay({ situation, lexicon, generator, rack }: Turn, random: Random): Candidate | undefined {
  const aim = Math.min(AIM.most, Math.max(AIM.least, AIM.usual - situation.lead * AIM.perPointOfLead));
  const judge: Judge = ({ score, length }) =>
    WHIM * fraction(random) - Math.abs(score - aim) - 2 * Math.abs(length - COMFORTABLE_LENGTH);
  return bestPlays(generator, lexicon.common, rack, judge)[0] ?? bestPlays(generator, lexicon.all, rack, judge)[0];
}
