// The entry point of `pintu-help.js`, which loads on the first hint, walkthrough or win.

export { Coach } from './coach';
export { solve } from './solver';
