export { builtFile, releaseVersion, threadFile } from './installation';
