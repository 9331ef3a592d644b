import { Injectable } from '@nestjs/common';
import type { GameKindName } from '@wordmill/contracts';
import type { GameKind } from '@wordmill/games';

/** The rules of every kind of game. Each kind's provider registers its own as the service starts. */
@Injectable()
export class GameKinds {
  private readonly kinds = new Map<GameKindName, GameKind>();

  register(kind: GameKind): void {
    if (this.kinds.has(kind.name)) throw new Error(`The game "${kind.name}" has two sets of rules.`);
    this.kinds.set(kind.name, kind);
  }

  get(name: GameKindName): GameKind {
    const kind = this.kinds.get(name);
    if (!kind) throw new Error(`The game "${name}" has no rules.`);
    return kind;
  }
}
