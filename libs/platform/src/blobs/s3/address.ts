import { StartupError } from '../../outage';

/** Where a bucket is, and how to sign for it. */
export interface S3Address {
  readonly origin: URL;
  readonly bucket: string;
  /** Empty, or folders that end in a slash. */
  readonly prefix: string;
  readonly region: string;
  /** Absent if they are to be found as Amazon's own tools find them: in the environment, a profile or the machine's role. */
  readonly credentials?: Readonly<{ accessKeyId: string; secretAccessKey: string; sessionToken?: string }>;
}

export const DEFAULT_REGION = 'us-east-1';
const FORM = 'http(s)://ACCESS_KEY:SECRET@host[:port]/bucket[/prefix][?region=REGION]';

// It never repeats the URL, which holds a secret.
const bad = (fault: string): StartupError => new StartupError(`Bad setting S3_URL: ${fault}. Its form is ${FORM}.`);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw bad('write a % in a key as %25');
  }
}

/** Reads `S3_URL`, or stops the start with what is wrong with it. */
export function parseS3Url(text: string): S3Address {
  const url = new URL(text);
  const [bucket, ...folders] = url.pathname.split('/').filter(Boolean);
  // Only when asked for, since looking for a role means calling an address that the host never named.
  const isAmbient = url.searchParams.get('credentials') === 'aws';
  if (!isAmbient && (!url.username || !url.password)) {
    throw bad('it needs an access key and a secret, with any / in them as %2F, or ?credentials=aws');
  }
  // Not `searchParams`, which would read the + of a token as a space.
  const token = /[?&]sessionToken=([^&]+)/.exec(url.search)?.[1];
  if (bucket === undefined) throw bad('it names no bucket');
  if (![bucket, ...folders].every((name) => /^[\w.-]+$/.test(name))) {
    throw bad('the bucket and the prefix may hold letters, digits, dots, hyphens and underscores');
  }
  return {
    origin: new URL(url.origin),
    bucket,
    prefix: folders.map((folder) => `${folder}/`).join(''),
    region: url.searchParams.get('region') || DEFAULT_REGION,
    credentials: isAmbient
      ? undefined
      : {
          accessKeyId: decoded(url.username),
          secretAccessKey: decoded(url.password),
          sessionToken: token && decoded(token),
        },
  };
}
