// eld can only be imported as an ES module. Jest turns `import()` in TypeScript into `require`, but leaves this file alone.
exports.loadEld = async () => (await import('eld/extrasmall')).eld;
