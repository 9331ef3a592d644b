import { analyseText, renderReport } from './index';
import { valueOf } from './testing/analyse';

const statsOf = (text: string) => valueOf(analyseText(text)).stats;

describe('the report', () => {
  it('lines up the counts, the top words and the notices', () => {
    const stats = statsOf(`${'Row '.repeat(1200)}猫. Ashore!`);
    expect(renderReport({ name: 'boat.txt', stats, notices: ['Read as utf-16le.'] }).split('\n')).toEqual([
      'boat.txt',
      '========',
      '',
      'Words                 1,202',
      'Tokens                1,202',
      'Distinct words            3',
      'Sentences                 2',
      'Sentences by punctuation  2',
      '',
      'Most frequent words',
      ' 1. row  1,200',
      ' 2. ashore   1',
      ' 3. 猫       1',
      '',
      'Notices',
      '- Read as utf-16le.',
      '',
    ]);
  });

  it('leads with characters for Chinese, where white space means nothing', () => {
    const report = renderReport({ name: 'a', stats: statsOf('我们今天去北京。'), notices: [] });
    expect(report).toMatch(/=\n\nCharacters +7\nTokens[^]*\nWords +1\n\n/);
  });

  it('has no empty section', () => {
    expect(renderReport({ name: 'empty', stats: statsOf('') })).not.toMatch(/frequent|Notices/);
  });

  it('lets no name control a terminal', () => {
    expect(renderReport({ name: 'a\x1b[2J\nb', stats: statsOf('') })).toMatch(/^a \[2J b\n/);
  });
});
