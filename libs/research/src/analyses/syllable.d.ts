declare module 'syllable' {
  export default function syllable(text: string): number;
}
