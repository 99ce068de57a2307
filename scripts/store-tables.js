// The last step of building the engine.
const { storeBuiltInTables } = await import("../dist/formats/tables/built-in.js");
storeBuiltInTables();
