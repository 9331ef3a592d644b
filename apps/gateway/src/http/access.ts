export { Access, type Caller } from '../access/access';
