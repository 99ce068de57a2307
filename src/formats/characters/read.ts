import { MOST_MEMBERS } from "../../travel/orders.ts";
import { namer } from "../dice-tables/table.ts";
import { BadFile } from "../file/bad-file.ts";
import { Remarks } from "../file/remarks.ts";
import type { Source } from "../file/source.ts";
import { quoted } from "../schema/mistake.ts";
import { documentsIn, isActor, systemIdOf, systemOf } from "../text/foundry.ts";
import { textAt, valueAt } from "../text/loose.ts";
import { type Character, CharacterDraft, type PartyReading } from "./character.ts";
import { charactersOfRows, partyRowsOf } from "./columns.ts";
import { readDnd5e } from "./dnd5e.ts";
import { readPf1 } from "./pf1.ts";

const SYSTEMS = [
  { id: "pf1", read: readPf1, signs: ["attributes.speed.land", "attributes.savingThrows.fort", "skills.per.rank"] },
  { id: "dnd5e", read: readDnd5e, signs: ["skills.prc", "attributes.movement.walk", "abilities.con.proficient"] },
];

function systemFor(actor: unknown, file: string): (typeof SYSTEMS)[number] {
  const [id, type] = [systemIdOf(actor), textAt(actor, "type")];
  const shows = (sign: string): boolean => valueAt(systemOf(actor), sign) !== undefined;
  const system = SYSTEMS.find((each) => each.id === id) ?? SYSTEMS.find(({ signs }) => signs.some(shows));
  if (system && !/^(vehicle|group|encounter|trap|haunt)$/.test(type)) return system;
  const what = system
    ? `a Foundry ${type}, not a character`
    : `a Foundry actor of ${id ? `the system ${quoted(id)}` : "a system"} that Sixwatch does not read`;
  const remedy =
    "Export a dnd5e or pf1 character, or list the party in a CSV file with columns such as name, speed and con.";
  throw new BadFile({ file }, `It seems to be ${what}.`, remedy);
}

function refuseCrowd(count: number, file: string): void {
  if (count > MOST_MEMBERS)
    throw new BadFile({ file }, `It lists over ${MOST_MEMBERS} characters.`, "Keep only the party.");
}

function readingOf(format: string, characters: Character[], remarks: Remarks): PartyReading {
  const ownName = namer();
  for (const { member } of characters) {
    const name = ownName(member.name);
    if (name !== member.name) remarks.guess("Named apart from another of the same name:", name);
    member.name = name;
  }
  return { format, characters, ...remarks.all };
}

function foundryParty(source: Source): PartyReading | undefined {
  const remarks = new Remarks();
  const actors = documentsIn(source.data(), isActor);
  refuseCrowd(actors.length, source.file);
  const characters = actors.map((actor) => {
    const draft = new CharacterDraft(textAt(actor, "name") || source.name, remarks);
    systemFor(actor, source.file).read(actor, draft);
    return draft.character;
  });
  return actors.length > 0
    ? readingOf(`Foundry ${systemFor(actors[0], source.file).id}`, characters, remarks)
    : undefined;
}

/** The characters in a Foundry export or a spreadsheet, if it has any. */
export function partyIn(source: Source): PartyReading | undefined {
  if (source.isStructured()) return foundryParty(source);
  const remarks = new Remarks();
  const [rows] = source
    .spreadsheets()
    .flatMap((sheet) => [partyRowsOf(sheet.rows) ?? []].filter(({ length }) => length > 1));
  if (!rows) return undefined;
  const format = source.spreadsheetFormat(remarks);
  refuseCrowd(rows.length - 1, source.file);
  const characters = charactersOfRows(rows, source.file, remarks);
  return characters.length > 0 ? readingOf(format, characters, remarks) : undefined;
}
