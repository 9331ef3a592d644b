import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const SIZE = '128m';
const MEBIBYTE = Buffer.alloc(2 ** 20);
const TOP_UP_MS = 100;

/** A folder that can be filled without harm to the machine: a small tmpfs, where the user may mount one. */
export class SmallDisk {
  /** Why this is an ordinary folder, if it is. */
  readonly refusal: string | undefined;
  private readonly ballast: string;
  private toppingUp: NodeJS.Timeout | undefined;

  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    this.ballast = join(folder, 'ballast');
    const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${SIZE}`, 'tmpfs', folder], { encoding: 'utf8' });
    this.refusal = mount.status === 0 ? undefined : (mount.error?.message ?? mount.stderr.trim());
    process.once('exit', this.unmount);
  }

  /** Takes all the room there is, and any that is made later, until `makeRoom`. */
  fill(): void {
    if (this.refusal !== undefined) throw new Error('This is a real disk, and is not to be filled.');
    this.topUp();
    this.toppingUp ??= setInterval(() => this.topUp(), TOP_UP_MS);
  }

  makeRoom(): void {
    clearInterval(this.toppingUp);
    this.toppingUp = undefined;
    rmSync(this.ballast, { force: true });
  }

  readonly unmount = (): void => {
    process.off('exit', this.unmount);
    if (this.refusal === undefined) spawnSync('umount', ['--lazy', this.folder]);
  };

  private topUp(): void {
    try {
      for (;;) appendFileSync(this.ballast, MEBIBYTE);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
  }
}
