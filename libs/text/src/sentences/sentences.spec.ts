import fc from 'fast-check';
import { analyseText, sentencesOf, tokensOf } from '../index';
import { valueOf } from '../testing/analyse';
import { mixedText, realText } from '../testing/texts';

const split = (text: string) => sentencesOf(text).map(({ start, end }) => text.slice(start, end));

// In each text, | stands where a sentence ends.
describe('a sentence', () => {
  it.each([
    ['ends at a stop before a capital or a number', 'It rained.| Why?| 40 days passed!| Good.'],
    ['takes in a run of stops', 'Really?!| Yes!!!| Well....| Fine.'],
    ['goes on after a title', 'Ask Mrs. Grey or Prof. Oak about Mt. Etna.'],
    ['goes on after initials', 'We read J. A. Froude and T.S. Eliot.'],
    ['goes on inside numbers and addresses', 'Pay 3.14 at shop.example.org/a?b=1 or Jo.Bloggs@example.org today.'],
    ['goes on after an abbreviation before a name or a number', 'The U.K. Treasury cites No. 5, p. 12, e.g. This.'],
    ['ends after an abbreviation before a word that is no name', 'He joined Acme Inc.| They left the U.K.| It rained.'],
    ['ends after a word that is an abbreviation only before a number', 'I said no.| Tom left.'],
    ['ends after the pronoun I and after a contraction', '"No," said I.| Holmes didn’t.| Watson did.'],
    ['goes on into a speech tag', '"Why?" she asked.| “Stop!” Mr. Grey cried.| "Who?" I said.'],
    ['ends with its quotation mark', '“Go home.”| She went.| "Why?"| Tom shrugged.'],
    ['goes on after a cry', 'Alas! the ship sank.| Oh! my hat.| But, alas! it was gone.'],
    ['goes on after a pause or a cut', 'It was . . . odd... and [...] Rome fell ... I think.'],
    ['may start in lower case', 'great food.| will we return?| maybe not.'],
    ['ends where the space after it was forgotten', 'We came home.|Then we slept.'],
    ['ends at a smiley', 'See you soon :-)| Bring cake.'],
    ['ends after an address that has no full stop', 'Write to jo@example.org| We answer daily.'],
    ['is parted from a dateline', 'Front Desk| 4/26/2001 7:17 AM| The van came on 4/25/2001 9:00 as planned.'],
    ['runs over wrapped lines', 'The boat took\r\nCaptain Ahab and\r\nStarbuck to\nThe Hague.'],
    ['ends with its paragraph', 'No stop here|\n \nnor here|\r\n\r\nNor here|\r\rEnd'],
    ['may be a heading with no blank line under it', 'Chapter One|\nRain fell.|\nThe early years|\nShe was born.'],
    ['may be an item of a list', 'Bring these:|\n- a rope|\n- a lamp|\n• a map'],
    ['may be a numbered item', '1. Boil water| 2. Add tea.|\n3. Wait|\n\na) milk| b) lemon'],
    ['ends at a number that starts a wrapped line', 'Turn to page\n12.| Read it.'],
    ['follows French spacing and speech', 'M. Dupont entra.| « Quoi ? » dit-il.| « Rien. »| Il sortit.'],
    ['goes on after a German ordinal', 'Am 3. Oktober kam der 2. Zug, z. B. nach Ulm.| Er hielt.'],
    ['follows Russian speech and initials', '— Кто там? — спросил А. С. Пушкин.| Никто не ответил.'],
    ['ends at the stops of other scripts', '他说：“好。”|她走了！|यह घर है।| هل أنت بخير؟| نعم'],
    ['takes in its note marks', 'It was stone.[1]| It leaked.”[2][a]| So did Mr.[3] Grey.¹| All wept.[4]'],
    ['takes in its note marks in Chinese', '他走了。[1]|她来了。'],
    ['ends at the Greek question mark', 'Πού είναι;| Εδώ\u037e| «Πού;» ρώτησε.| The λόγος; And more.'],
    ['goes on after a Japanese quotation', '「行こう！」と言った。|雨だ。'],
  ])('%s', (_, marked) => {
    const text = marked.replaceAll('|', '');
    expect(split(text)).toEqual(marked.split('|').map((sentence) => sentence.trim()));
    expect(valueOf(analyseText(text)).stats.sentences).toBe(marked.split('|').length);
  });

  it('needs a token', () => {
    expect(split('... \n\n* * *\n\n?!')).toEqual([]);
  });

  it('is the same with any line ends', () => {
    const text = realText(10);
    const counts = ['\r\n', '\n', '\r'].map((lineEnd) => sentencesOf(text.replaceAll('\r\n', lineEnd)).length);
    expect(counts).toEqual([counts[0], counts[0], counts[0]]);
  });

  it('holds whole tokens, and every token is in one', () => {
    const property = fc.property(mixedText, (text) => {
      const words = (part: string) => tokensOf(part).map(({ word }) => word);
      expect(split(text).flatMap(words)).toEqual(words(text));
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });
});
