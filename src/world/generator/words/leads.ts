// How a party comes to hear of a hidden site. {site} is its name, distance and direction, and ends the sentence.
import type { CompassPoint } from "../../../hex/plane.ts";
import { type Line, lines } from "./cards.ts";

export const DIRECTIONS: Record<CompassPoint, string> = {
  N: "north",
  NE: "north-east",
  E: "east",
  SE: "south-east",
  S: "south",
  SW: "south-west",
  W: "west",
  NW: "north-west",
};

export const LEADS: Line[] = lines({}, [
  "For a good dinner, {man} will tell the way to {site}.",
  "The children's skipping rhyme is a set of directions to {site}.",
  "{woman} once followed a strayed goat as far as {site}.",
  "A map on the back of an unpaid bill shows {site}.",
  "A pedlar laid up with a bad foot talks in his sleep of {site}.",
  "{man} is forbidden by his wife to go back to {site}.",
  "An old boundary deed takes one of its bearings from {site}.",
  "{woman} wants company, and no questions, as far as {site}.",
  "A dog that came home alone will lead anyone who feeds it to {site}.",
  "The gravedigger's father left him nothing but directions to {site}.",
  "A sampler on a kitchen wall is really a chart of the way to {site}.",
  "{man} has lost a bet, and would pay for proof that he really saw {site}.",
  "A stranger left a pack here last year, with notes in it on {site}.",
  "Hunters will say where they never go, which is how to find {site}.",
  "{woman} sells charms, and for a little extra explains that they are against {site}.",
  "A boy is being kept indoors for telling the truth about {site}.",
  "The smith mended a tool for someone who was on the way to {site}.",
  "A drinking song has a last verse, seldom reached, that gives the road to {site}.",
  "The midwife was once fetched by night, blindfolded, and counted the turns to {site}.",
  "A tax roll still lists a penny a year as owing from {site}.",
  "{man} draws the same picture over and over, and it is of {site}.",
  "A pigeon came down here with a note tied to it, asking for help at {site}.",
  "Two brothers have not spoken since the day they found {site}.",
  "{woman} will trade for a pair of boots what she knows of {site}.",
  "An arrow scratched under the lid of the alms box points to {site}.",
  "A retired tax collector kept a private list of places to avoid, headed by {site}.",
  "The last words of {man}, much discussed here, were the way to {site}.",
  "A carrier admits to leaving a parcel every quarter at {site}.",
]);
