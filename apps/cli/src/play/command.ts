import type { Command } from 'commander';
import { definePlayLadder } from './ladder/command';
import { definePlayScrabble } from './scrabble/command';
import { definePlayShuffle } from './shuffle/command';

export function definePlay(program: Command): void {
  const play = program.command('play').description('play a word game, alone, together or against the computer');
  for (const define of [definePlayScrabble, definePlayShuffle, definePlayLadder]) define(play);
}
