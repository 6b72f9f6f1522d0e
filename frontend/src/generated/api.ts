// Made from Python's types by `npm run generate`. Do not edit.

export type AnyClassView = TeacherView | ProjectorView | PupilView;
export type Clause = ItemClause | ScaleClause | DieClause | FactClause;
export type FlipEvent =
  | ScaleEvent
  | TurnOverEvent
  | PlaceEvent
  | HeapEvent
  | AddEvent
  | CounterEvent
  | LoseEvent
  | RollEvent
  | BareEvent;
export type GroupProgress = ThreadProgress | FlipProgress;
export type ClassReport = ThreadReport | FlipReport;
export type ThreadEvent = PlayEvent | MoveEvent | OnwardEvent;
export type Action =
  | ChooseAction
  | UndoAction
  | VoteAction
  | ChooseThingsAction
  | HouseRulesAction
  | StartAction
  | PlayOwnAction
  | TellAction
  | MoveAction
  | OnwardAction
  | PointAction
  | ReciteAction
  | AgreeAction
  | AddCompanionAction
  | AskAction
  | PassHandAction
  | WriteAction
  | TakeBackAction
  | JustPlayAction
  | NewRoundAction
  | SayAction
  | LockAction
  | HideAction
  | HandOverAction
  | GrantAction
  | RemoveAction
  | LeaveAction
  | StandInAction
  | CallAction
  | AnswerAction;
export type GameView = FlipView | ThreadView | LobbyView | PartyView | PartyLobbyView;
export type View = FlipView | ThreadView | LobbyView | PartyView | PartyLobbyView | WaitingView;
export type SentAction = Action & Delivery;
export type FlipEdit =
  WriteValue | SetValue | SetPicture | AddPart | RemovePart | MovePart | LeadOption | RenamePart;
export type TranslationEdit = AddLanguage | RemoveLanguage | Translate;

export interface AboutPreview {
  format: number;
  title: string;
  blurb: string;
  cover: string;
  authors: string[];
  language: string;
  license: string;
  minutes: number | null;
  age: number | null;
  images: string[];
}
export interface AddChapter {
  do: "add-chapter";
  title: string;
}
export interface AddEvent {
  event: "add";
  where: "back" | "mix";
  count: number;
}
export interface AddLanguage {
  do: "add-language";
  language: string;
}
/**
 * `at` is the part that is to hold it, or to use it.
 */
export interface AddPart {
  at: FlipPlace;
  do: "flip-add";
  what: "card" | "item" | "counter" | "scale" | "face" | "paragraph" | "option" | "ending" | "fact" | "icon";
  name?: string;
  use?: FirstUse | null;
}
/**
 * A card, an ending, an icon or a fact, and perhaps a part of it.
 */
export interface FlipPlace {
  card?: number | null;
  ending?: string | null;
  icon?: string | null;
  fact?: string | null;
  scale?: string | null;
  face?: ("front" | "long" | "short" | "both") | null;
  paragraph?: number | null;
  option?: number | null;
}
/**
 * The key at the edit's place that is to name the new part, between two texts.
 */
export interface FirstUse {
  key: ("if" | "first" | "do" | "on_read" | "at_min" | "at_max") | "icon";
  before?: string;
  after?: string;
}
export interface AddPictures {
  chapter: number;
  do: "add-pictures";
  images: string[];
}
export interface AddUnderline {
  chapter: number;
  card: string;
  do: "add-underline";
  words: string;
}
/**
 * A card of words for each text.
 */
export interface AddWords {
  chapter: number;
  do: "add-words";
  /**
   * @maxItems 25
   */
  texts: string[];
}
export interface Added {
  name: string;
}
/**
 * `projector` is that view's token. `game` is where the teacher reads, if the class is together.
 *
 * `other_classes` are playing the same story within reach of these pupils.
 */
export interface TeacherView {
  id: string;
  version: number;
  deck: string;
  kind: "flip" | "thread" | "party";
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  phase: "lobby" | "running" | "ended";
  together: boolean;
  locked: boolean;
  house_rules: HouseRulesView;
  paused: boolean;
  showing: ShownSolution | null;
  chapters: ChapterOutline[];
  names_hidden: boolean;
  reading: FlipShared | null;
  role: "teacher";
  projector: string;
  game: string | null;
  group_size: number;
  largest_group: number;
  exclusive: boolean;
  other_classes: number;
  report_shared: boolean;
  pupils: BoardPupil[];
  groups: BoardGroup[];
  report: ClassReport;
}
/**
 * A stretch of a text that is all in one style.
 */
export interface Run {
  text: string;
  styles: ("italic" | "bold" | "underline")[];
}
/**
 * `chapters` are those of the story that are played, from 0, or null for all.
 *
 * A chapter has `tokens`, and `minutes` on its clock, or 0 for none.
 * If `unanimous`, all must agree to close it.
 */
export interface HouseRulesView {
  chapters: number[] | null;
  chat: boolean;
  companions: boolean;
  tokens: number;
  minutes: number;
  unanimous: boolean;
}
/**
 * The first `step` of a chapter's `steps` cards, in their true order.
 */
export interface ShownSolution {
  styled?: {
    [k: string]: Run[];
  };
  chapter: number;
  title: string;
  shape: "portrait" | "landscape" | "square";
  step: number;
  steps: number;
  cards: ToldCard[];
}
/**
 * A card as a Solution card shows it. The words of its `underlines` are underlined in `styled`.
 */
export interface ToldCard {
  styled?: {
    [k: string]: Run[];
  };
  id: string;
  describe: string;
  text: string;
  pictured: boolean;
  story: string;
  clues: Clue[];
  underlines: Underline[];
}
/**
 * A red loop: its centre as fractions of the picture, and its diameter as a fraction of the width.
 */
export interface Clue {
  styled?: {
    [k: string]: Run[];
  };
  at: number[];
  size: number;
  why: string;
}
export interface Underline {
  styled?: {
    [k: string]: Run[];
  };
  words: string;
  why: string;
}
/**
 * `cards` is also the number of steps in its Solution.
 */
export interface ChapterOutline {
  styled?: {
    [k: string]: Run[];
  };
  title: string;
  cards: number;
  largest_group: number;
}
/**
 * `votes` are on the face being read, and `voted` on the one where `chosen` was chosen.
 */
export interface FlipShared {
  game: "flip";
  status: "playing" | "ended" | "stuck";
  card: number | null;
  face: string | null;
  text: string;
  scales: {
    [k: string]: number;
  };
  items: number[];
  ending: string | null;
  die: number | null;
  styled: {
    [k: string]: Run[];
  };
  picture: string | null;
  heading: Heading | null;
  on_read: Sign[];
  options: Option[];
  counter: CounterCard | null;
  kept: KeptItem[];
  pile_size: number;
  aside_size: number;
  ending_title: string | null;
  choices: number;
  events: FlipEvent[];
  chosen: Chosen | null;
  redo: number | null;
  shuffle: string | null;
  votes: Tally[];
  voted: Tally[];
}
export interface Heading {
  styled?: {
    [k: string]: Run[];
  };
  number: number;
  title: string;
  icon: string | null;
  pictured: boolean;
  emblem?: Emblem;
}
/**
 * An icon that the deck adds. `picture` is an ID by which its picture can be asked for.
 */
export interface Emblem {
  name: string;
  picture: string | null;
}
/**
 * An effect as a player meets it. `words` is English; in any language it is `code`, with these keys.
 */
export interface Sign {
  icon: string;
  words: string;
  code: string;
  kind: string;
  scale?: string;
  by?: number;
  points?: number;
  value?: number;
  category?: MessageJson;
  where?: ("top" | "back" | "discard" | "keep") | ("aside" | "back" | "mix");
  count?: number;
  what?: "COUNTER" | "item" | "card";
  number?: number;
  title?: string;
  item?: MessageJson;
  edge?: "long" | "short";
  fact?: string;
  emblem?: Emblem;
}
/**
 * A sentence for a page to put into its reader's language.
 */
export interface MessageJson {
  code: string;
  values: {
    [k: string]: unknown;
  };
}
/**
 * `index` is what `choose` takes. `label` stands for `text` where that is Taledeck's, not the deck's.
 */
export interface Option {
  enabled: boolean;
  needs: string | null;
  why: string | null;
  reason: MessageJson | null;
  condition: Clause[][] | null;
  styled?: {
    [k: string]: Run[];
  };
  index: number;
  text: string;
  label: MessageJson | null;
  first: Sign[];
  do: Sign[];
}
export interface ItemClause {
  kind: "has" | "lacks";
  number: number;
  title: string;
  holds: boolean;
}
export interface ScaleClause {
  kind: "compare";
  key: string;
  scale: string;
  sign: "<" | "<=" | "=" | "!=" | ">=" | ">";
  value: number;
  holds: boolean;
}
export interface DieClause {
  kind: "die";
  sign: "<" | "<=" | "=" | "!=" | ">=" | ">";
  value: number;
  holds: boolean;
}
/**
 * Never in a player's view.
 */
export interface FactClause {
  kind: "fact";
  fact: string;
  wanted: boolean;
  holds: boolean;
}
export interface CounterCard {
  styled?: {
    [k: string]: Run[];
  };
  number: number;
  title: string;
  icon: string | null;
  pictured: boolean;
  emblem?: Emblem;
  chapter: string;
  scales: Scale[];
}
export interface Scale {
  styled?: {
    [k: string]: Run[];
  };
  key: string;
  name: string;
  min: number;
  max: number;
  carry: boolean;
  at_min: Sign | null;
  at_max: Sign | null;
}
export interface KeptItem {
  styled?: {
    [k: string]: Run[];
  };
  number: number;
  title: string;
  icon: string | null;
  pictured: boolean;
  emblem?: Emblem;
  text: string;
  picture: string | null;
}
export interface ScaleEvent {
  event: "scale";
  scale: string;
  from: number;
  to: number;
}
export interface TurnOverEvent {
  event: "flip";
  edge: "long" | "short";
}
export interface PlaceEvent {
  event: "place";
  where: "top" | "back" | "discard" | "keep";
}
/**
 * Cards that move unseen, so only their number is told.
 */
export interface HeapEvent {
  event: "set-aside" | "arrive" | "discard-pile";
  count: number;
}
export interface CounterEvent {
  event: "counter";
  scales: {
    [k: string]: number;
  };
  carried?: string[];
}
export interface LoseEvent {
  event: "lose";
  item: number;
}
export interface RollEvent {
  event: "roll";
  die: number;
}
export interface BareEvent {
  event: "read" | "end" | "undo";
}
/**
 * The last choice that stands: its place among its face's options, and its words.
 */
export interface Chosen {
  styled?: {
    [k: string]: Run[];
  };
  option: number;
  text: string;
  label: MessageJson | null;
}
export interface Tally {
  option: number;
  voters: number[];
}
/**
 * Before the start, `group` is the one planned. Those who share a device have the same `device`.
 */
export interface BoardPupil {
  id: number;
  name: string;
  group: number;
  device: number;
  away: boolean;
  released: boolean;
}
/**
 * `pupils` go with `names`. `idle_minutes` have passed since its cards last changed.
 */
export interface BoardGroup {
  number: number;
  names: string[];
  size: number;
  phase: string;
  finished: boolean;
  progress: GroupProgress | null;
  game: string;
  pupils: number[];
  errors: number;
  stuck: boolean;
  idle_minutes: number;
}
/**
 * `placed` of this chapter's `cards` are on the timeline. The pairs are those of all closed chapters.
 */
export interface ThreadProgress {
  kind: "thread";
  chapter: number;
  placed: number;
  cards: number;
  revealed: number;
  pairs_right: number;
  pairs: number;
}
/**
 * `ending` is its title. A projector's is always null.
 */
export interface FlipProgress {
  kind: "flip";
  choices: number;
  ending: string | null;
}
export interface ThreadReport {
  kind: "thread";
  shape: "portrait" | "landscape" | "square";
  chapters: ChapterReport[];
}
/**
 * Of the `groups` that have closed it. The card most often `misplaced` comes first.
 */
export interface ChapterReport {
  styled?: {
    [k: string]: Run[];
  };
  chapter: number;
  title: string;
  groups: number;
  pairs_right: number;
  pairs: number;
  misplaced: MisplacedCard[];
}
/**
 * `place` is its true one, from 0, and `groups` is how many had it wrong.
 */
export interface MisplacedCard {
  styled?: {
    [k: string]: Run[];
  };
  id: string;
  describe: string;
  text: string;
  pictured: boolean;
  place: number;
  groups: number;
}
export interface FlipReport {
  kind: "flip";
  splits: Split[];
  endings: EndingCount[];
}
/**
 * How the class chose at one face, or voted. `chosen` is what was then taken, if it reads together.
 */
export interface Split {
  styled?: {
    [k: string]: Run[];
  };
  card: number;
  face: string;
  title: string;
  text: string;
  options: SplitOption[];
  chosen: number | null;
}
export interface SplitOption {
  styled?: {
    [k: string]: Run[];
  };
  index: number;
  text: string;
  label: MessageJson | null;
  pupils: number;
}
export interface EndingCount {
  styled?: {
    [k: string]: Run[];
  };
  title: string;
  games: number;
}
/**
 * `report` is null unless the teacher shares it. With `names_hidden`, each `names` is empty.
 */
export interface ProjectorView {
  id: string;
  version: number;
  deck: string;
  kind: "flip" | "thread" | "party";
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  phase: "lobby" | "running" | "ended";
  together: boolean;
  locked: boolean;
  house_rules: HouseRulesView;
  paused: boolean;
  showing: ShownSolution | null;
  chapters: ChapterOutline[];
  names_hidden: boolean;
  reading: FlipShared | null;
  role: "projector";
  size: number;
  names: string[];
  groups: ProjectedGroup[];
  report: ClassReport | null;
}
/**
 * `phase` is a thread table's `phase` or a flip table's `status`, or `lost` if it cannot be read.
 */
export interface ProjectedGroup {
  number: number;
  names: string[];
  size: number;
  phase: string;
  finished: boolean;
  progress: GroupProgress | null;
}
/**
 * `game` is their table, where the same token works. It and `group` are null until the start.
 */
export interface PupilView {
  id: string;
  version: number;
  deck: string;
  kind: "flip" | "thread" | "party";
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  phase: "lobby" | "running" | "ended";
  together: boolean;
  locked: boolean;
  house_rules: HouseRulesView;
  paused: boolean;
  showing: ShownSolution | null;
  role: "pupil";
  you: number;
  name: string;
  group: number | null;
  game: string | null;
}
export interface Arrival {
  name?: string;
  /**
   * Take no seat, and see no hand.
   */
  watch?: boolean;
  /**
   * Ask the host for this member's seat.
   */
  reclaim?: number | null;
  /**
   * A watcher to replace, if they are away.
   */
  replaces?: number | null;
  /**
   * A `screen_code`, to watch a locked table.
   */
  screen?: string | null;
  /**
   * A random token of your own, to make a repeat safe.
   */
  token?: string | null;
}
export interface BlankDraft {
  title: string;
  key: string;
  game: "thread" | "flip";
  language?: string;
}
export interface BodyPrivateQrCode {
  text: string;
}
export interface BodyStudioEntry {
  key: string;
}
export interface Card {
  styled?: {
    [k: string]: Run[];
  };
  id: string;
  describe: string;
  text: string;
  pictured: boolean;
}
export interface CardPreview {
  number: number;
  title: string;
  icon: string;
  image: string;
  chapter: string;
  faces: {
    [k: string]: FacePreview;
  };
  scales: ScalePreview[] | null;
  line: number;
}
export interface FacePreview {
  paragraphs: ParagraphPreview[];
  image: string;
  on_read: LinePreview | null;
  options: OptionPreview[];
  line: number;
}
export interface ParagraphPreview {
  text: string;
  condition: LinePreview | null;
}
/**
 * Effects, or a condition.
 */
export interface LinePreview {
  written: string;
  ways: string[][];
  mistakes: MessageJson[];
  unknown: UnknownName[];
}
/**
 * One that a line uses, and that could be added to the deck.
 */
export interface UnknownName {
  kind: "fact" | "ending" | "icon";
  name: string;
}
export interface OptionPreview {
  text: string;
  condition: LinePreview | null;
  first: LinePreview | null;
  do: LinePreview | null;
  hidden: boolean;
  to: "card" | "ending" | "face" | "pile";
  target: string;
  leaves_up: string;
  line: number;
}
export interface ScalePreview {
  key: string;
  name: string;
  start: number;
  at_min: LinePreview | null;
  at_max: LinePreview | null;
  carry: boolean;
}
export interface Change {
  kind: "same" | "removed" | "added";
  text: string;
}
export interface ChapterPreview {
  title: string;
  closing: string;
  line: number;
  start: number;
  tracks: TrackPreview[];
  cards: PicturePreview[];
  solutions: number[];
}
export interface TrackPreview {
  name: string;
  states: string[];
}
export interface PicturePreview {
  id: string;
  image: string;
  text: string;
  words: WordsPreview;
  describe: string;
  story: string;
  line: number;
  shows: (string | null)[];
  clues: LoopPreview[];
  underlines: UnderlinePreview[];
}
/**
 * A card's text as a Solution card shows it. Every other text of a preview is as it is written.
 */
export interface WordsPreview {
  styled?: {
    [k: string]: Run[];
  };
  text: string;
}
export interface LoopPreview {
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  size: number;
  why: string;
}
export interface UnderlinePreview {
  words: string;
  why: string;
}
export interface ChatLine {
  version: number;
  by: number;
  name: string;
  text: string;
}
/**
 * A deck in which `check` finds an error.
 */
export interface CheckFailure {
  error: string;
  code: "has-errors";
  reason: ErrorsReason;
}
/**
 * What `check` found.
 */
export interface ErrorsReason {
  code: "publish.refused.errors";
  values: DeckErrors;
}
export interface DeckErrors {
  count: number;
  problems: MessageJson[];
}
/**
 * For anyone with the code. `released` are the places that may be taken from a new device.
 */
export interface ClassDoor {
  id: string;
  version: number;
  deck: string;
  kind: "flip" | "thread" | "party";
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  phase: "lobby" | "running" | "ended";
  together: boolean;
  locked: boolean;
  released: Person[];
}
export interface Person {
  id: number;
  name: string;
}
/**
 * When this chapter was dealt, in milliseconds since 1970, until it is closed; and how long each took.
 */
export interface Clock {
  started: number | null;
  seconds: number[];
}
export interface CompanionCard {
  id: string;
  heard: string[];
}
export interface CompanionHand {
  member: number;
  cards: CompanionCard[];
}
export interface Companions {
  hands: CompanionHand[];
  topics: string[];
  asked: Question | null;
}
/**
 * The last one put to the companions.
 */
export interface Question {
  answers: {
    [k: string]: string[];
  };
  ranked: string[];
  open: boolean;
  unknown: string[];
  corrected: string[];
  missing: string[];
  version: number;
  text: string;
}
export interface Created {
  id: string;
  token: string;
}
/**
 * Wherever the deck shows them, so that what was cut away is in nothing that is shared.
 */
export interface Crop {
  do: "crop";
  pictures: Cropped[];
  shape?: ("portrait" | "landscape" | "square") | null;
}
export interface Cropped {
  was: string;
  image: string;
  /**
   * @minItems 3
   * @maxItems 3
   */
  corners: [[number, number], [number, number], [number, number]];
  scale: number;
}
export interface Debrief {
  styled?: {
    [k: string]: Run[];
  };
  rows: DebriefRow[];
  text: string;
}
export interface DebriefRow {
  styled?: {
    [k: string]: Run[];
  };
  title: string;
  right: boolean[];
}
export interface DebriefLine {
  up_to: number;
  text: string;
}
export interface DebriefPreview {
  up_to: number;
  text: string;
}
export interface DeletedDraft {
  label: string;
  title: string;
}
/**
 * What anyone who knows the table's name may see, in order to join it or claim their seat.
 */
export interface Door {
  id: string;
  version: number;
  deck: string;
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  house_rules?: HouseRulesView;
  class_id?: string;
  next_table?: string;
  game: "flip" | "thread" | "party";
  players: Person[];
  watchers: Person[];
  host: number;
  access: "open" | "locked" | "private";
  started: boolean;
  seats_free: number;
  will_deal: boolean;
}
export interface DraftCopy {
  title: string;
  key: string;
  shelved?: string | null;
}
export interface DraftList {
  drafts: ListedDraft[];
  deleted: DeletedDraft[];
}
export interface ListedDraft {
  name: string;
  title: string;
  language: string;
  status: "plays" | "unfinished" | "broken";
  changed: number;
  cover: string;
  shelf_name: string | null;
}
export interface DraftMade {
  draft: string;
}
export interface EditRequest {
  revision: string;
  edit:
    | SetAbout
    | SetCover
    | WriteText
    | AddPictures
    | AddWords
    | RemoveCard
    | MoveCard
    | PickStart
    | PlaceLoop
    | RemoveLoop
    | AddUnderline
    | RemoveUnderline
    | ShowState
    | SetTrack
    | RemoveTrack
    | SetShape
    | SetSolutions
    | SetDebrief
    | SetOtherNames
    | AddChapter
    | MoveChapter
    | RemoveChapter
    | Crop
    | WriteValue
    | SetValue
    | SetPicture
    | AddPart
    | RemovePart
    | MovePart
    | LeadOption
    | RenamePart
    | RewriteTexts
    | AddLanguage
    | RemoveLanguage
    | Translate;
}
/**
 * Sets only the keys that it is given. An empty value takes its key away.
 */
export interface SetAbout {
  do: "set-about";
  title?: string | null;
  blurb?: string | null;
  authors?: string[] | null;
  language?: string | null;
  license?: string | null;
  minutes?: number | null;
  age?: number | null;
}
export interface SetCover {
  do: "set-cover";
  image: string | null;
  uploaded?: boolean;
}
/**
 * A text of the story, or of one of its chapters, cards or clues.
 */
export interface WriteText {
  do: "write";
  chapter?: number | null;
  card?: string | null;
  loop?: number | null;
  underline?: number | null;
  key: "title" | "blurb" | "closing" | "text" | "describe" | "story" | "why";
  text: string;
}
export interface RemoveCard {
  chapter: number;
  card: string;
  do: "remove-card";
}
export interface MoveCard {
  chapter: number;
  card: string;
  do: "move-card";
  to_chapter: number;
  to: number;
}
export interface PickStart {
  chapter: number;
  card: string;
  do: "pick-start";
}
export interface PlaceLoop {
  chapter: number;
  card: string;
  do: "place-loop";
  loop?: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  centre: [number, number];
  size: number;
}
export interface RemoveLoop {
  chapter: number;
  card: string;
  do: "remove-loop";
  loop: number;
}
export interface RemoveUnderline {
  chapter: number;
  card: string;
  do: "remove-underline";
  underline: number;
}
export interface ShowState {
  chapter: number;
  card: string;
  do: "show";
  track: string;
  state: string | null;
}
/**
 * Adds a track, or changes the one named `was`, along with the cards that show it.
 */
export interface SetTrack {
  chapter: number;
  do: "set-track";
  was?: string | null;
  name: string;
  /**
   * @minItems 1
   * @maxItems 100
   */
  states: [TrackState, ...TrackState[]];
}
export interface TrackState {
  name: string;
  was?: string | null;
}
export interface RemoveTrack {
  chapter: number;
  do: "remove-track";
  track: string;
}
export interface SetShape {
  do: "set-shape";
  shape: "portrait" | "landscape" | "square";
}
export interface SetSolutions {
  chapter: number;
  do: "set-solutions";
  sizes: number[] | null;
}
export interface SetDebrief {
  do: "set-debrief";
  /**
   * @maxItems 100
   */
  debrief: DebriefLine[];
}
export interface SetOtherNames {
  do: "set-other-names";
  /**
   * @maxItems 1000
   */
  other_names: OtherNames[];
}
export interface OtherNames {
  thing: string;
  /**
   * @minItems 1
   * @maxItems 100
   */
  names: [string, ...string[]];
}
export interface MoveChapter {
  chapter: number;
  do: "move-chapter";
  to: number;
}
export interface RemoveChapter {
  chapter: number;
  do: "remove-chapter";
}
/**
 * Words, effects or a condition. A mistake in those is kept, and shown until it is mended.
 */
export interface WriteValue {
  at: FlipPlace;
  do: "flip-write";
  key:
    | ("title" | "chapter" | "text" | "hint" | "name")
    | ("if" | "first" | "do" | "on_read" | "at_min" | "at_max");
  text: string;
}
export interface SetValue {
  at: FlipPlace;
  do: "flip-set";
  key: "icon" | "hidden" | "start" | "carry";
  value: boolean | number | string;
}
export interface SetPicture {
  at: FlipPlace;
  do: "flip-picture";
  image: string | null;
}
/**
 * Effects that name it go too. A condition that names it stays, as a mistake for the author to judge.
 */
export interface RemovePart {
  at: FlipPlace;
  do: "flip-remove";
}
/**
 * An option or a paragraph, within its list.
 */
export interface MovePart {
  at: FlipPlace;
  do: "flip-move";
  to: number;
}
/**
 * A card, an ending or a face is made if need be. One that is left unused and blank goes.
 */
export interface LeadOption {
  at: FlipPlace;
  do: "flip-lead";
  to: "card" | "ending" | "face" | "pile";
  name?: string;
}
/**
 * Two cards swap if the number is taken. A scale is renamed on every COUNTER that has it.
 */
export interface RenamePart {
  at: FlipPlace;
  do: "flip-rename";
  name: string;
}
/**
 * Only what players read can be named, so no key, effect or condition is ever touched.
 */
export interface RewriteTexts {
  do: "rewrite-texts";
  texts: Rewritten[];
}
/**
 * `place` is its keys, but for three steps that go as the preview has them.
 *
 * A flip card goes by its number. A text that could be paragraphs is the first of them. A thread card's
 * `clues` are its loops, and the others are its `underlines`.
 */
export interface Rewritten {
  place: (string | number)[];
  seen: string;
  text: string;
}
export interface RemoveLanguage {
  do: "remove-language";
  language: string;
}
/**
 * Also brings the rest of the file up to date, as the page has shown it.
 */
export interface Translate {
  do: "translate";
  language: string;
  place: string;
  source: string;
  seen: string;
  text: string;
}
export interface EditResult {
  revision: string;
  state: StudioState;
}
/**
 * All that the studio's page draws. Its socket sends the whole of this at each change.
 */
export interface StudioState {
  serial: number;
  file: string;
  argument: string;
  shelf_name: string | null;
  read_only: ("pack" | "bundled" | "protected") | null;
  editable: boolean;
  revision: string;
  deck: FlipPreview | ThreadPreview | null;
  about: AboutPreview | null;
  outdated: boolean;
  pictures: {
    [k: string]: string;
  };
  translations?: {
    [k: string]: string;
  };
  can_undo: boolean;
  can_redo: boolean;
  history?: HistoryState;
  checking: boolean;
  findings: StudioFindings | null;
}
export interface FlipPreview {
  game: "flip";
  format: number;
  title: string;
  language: string;
  cards: CardPreview[];
  endings: EndingPreview[];
  facts: string[];
  icons: IconPreview[];
  phrases: {
    [k: string]: PhrasePreview;
  };
  has_die: boolean;
  lines: {
    [k: string]: number;
  };
  pictures: {
    [k: string]: string;
  };
}
export interface EndingPreview {
  name: string;
  title: string;
  paragraphs: ParagraphPreview[];
  image: string;
  hint: string;
  line: number;
}
export interface IconPreview {
  key: string;
  name: string;
  image: string;
}
/**
 * What an effect or a clause means.
 */
export interface PhrasePreview {
  icon: string;
  words: MessageJson;
  names: [string, string][];
  brings?: string;
}
export interface ThreadPreview {
  game: "thread";
  format: number;
  shape: "portrait" | "landscape" | "square";
  title: string;
  blurb: string;
  language: string;
  chapters: ChapterPreview[];
  debrief: DebriefPreview[];
  other_names: OtherNamesPreview[];
}
export interface OtherNamesPreview {
  thing: string;
  names: string[];
}
export interface HistoryState {
  origin: "opened" | "maker" | "outside" | "restored";
  overwritten: number | null;
  fault: MessageJson | null;
}
export interface StudioFindings {
  verdict: "proved" | "fault" | "undecided" | "malformed";
  detail: MessageJson;
  problems: StudioProblem[];
}
export interface StudioProblem {
  chapter: number | null;
  card: number | string | null;
  face?: string;
  option?: number;
  ending?: string;
  key?: string;
  level: "error" | "warning";
  code: string;
  line: number | null;
  reason: MessageJson;
  what: MessageJson | null;
  source: [number, string][];
  seed: string | null;
  choices: number[];
  story: MessageJson[];
}
export interface EndingHint {
  styled?: {
    [k: string]: Run[];
  };
  name: string;
  hint: string;
}
/**
 * As `printing.preview.Room`.
 */
export interface FaceRoom {
  points: number | null;
  full: number;
  spare: number | null;
}
/**
 * `error` is English. `code` keeps its meaning from release to release; the one in `reason` need not.
 */
export interface Failure {
  error: string;
  code: string;
  reason: MessageJson;
}
/**
 * `picture` is an ID by which the face's or the ending's own picture can be asked for.
 */
export interface FlipGameView {
  game: "flip";
  status: "playing" | "ended" | "stuck";
  card: number | null;
  face: string | null;
  text: string;
  scales: {
    [k: string]: number;
  };
  items: number[];
  ending: string | null;
  die: number | null;
  styled: {
    [k: string]: Run[];
  };
  picture: string | null;
  heading: Heading | null;
  on_read: Sign[];
  options: Option[];
  counter: CounterCard | null;
  kept: KeptItem[];
  pile_size: number;
  aside_size: number;
  ending_title: string | null;
  choices: number;
}
export interface FlipView {
  id: string;
  version: number;
  deck: string;
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  house_rules?: HouseRulesView;
  class_id?: string;
  next_table?: string;
  members: TableMember[];
  host: number;
  stand_in: number | null;
  latecomers: number[];
  strangers: number[];
  called: number[];
  access: "open" | "locked" | "private";
  chat: ChatLine[];
  last: LastChange | null;
  cards_version: number;
  paused?: boolean;
  you: number;
  seat: number | null;
  waiting: false;
  present: number[];
  screen_code: string | null;
  game: "flip";
  status: "playing" | "ended" | "stuck";
  card: number | null;
  face: string | null;
  text: string;
  scales: {
    [k: string]: number;
  };
  items: number[];
  ending: string | null;
  die: number | null;
  styled: {
    [k: string]: Run[];
  };
  picture: string | null;
  heading: Heading | null;
  on_read: Sign[];
  options: Option[];
  counter: CounterCard | null;
  kept: KeptItem[];
  pile_size: number;
  aside_size: number;
  ending_title: string | null;
  choices: number;
  events: FlipEvent[];
  chosen: Chosen | null;
  redo: number | null;
  shuffle: string | null;
  votes: Tally[];
  voted: Tally[];
}
/**
 * `claims` is the member whose lost seat this one asks for.
 */
export interface TableMember {
  id: number;
  name: string;
  seat: number | null;
  claims: number | null;
  companion: boolean;
}
export interface LastChange {
  by: number;
  name: string;
  do: string;
}
export interface FormChoice {
  written: string;
  meaning: PhrasePreview | null;
  choices: PhraseChoice[];
  keys: string[];
  slot: ("card" | "item" | "scale" | "fact" | "icon" | "ending") | null;
}
export interface PhraseChoice {
  written: string;
  meaning: PhrasePreview | null;
  choices: PhraseChoice[];
}
export interface Health {
  server: "taledeck";
}
export interface HistoryRequest {
  revision: string;
}
export interface Joined {
  id: string;
  token: string;
  seat: number | null;
}
/**
 * A face that was read and the choice made there, with the COUNTER as it stood afterwards.
 *
 * `die` is the last throw that came of the choice, if any did.
 */
export interface JournalEntry {
  styled?: {
    [k: string]: Run[];
  };
  card: number;
  title: string;
  text: string;
  choice: string;
  label: MessageJson | null;
  counter: number | null;
  chapter: string;
  scales: ScaleReading[];
  die: number | null;
}
export interface ScaleReading {
  styled?: {
    [k: string]: Run[];
  };
  name: string;
  value: number;
}
/**
 * The answer to `leave`.
 */
export interface Left {
  version: number;
}
export interface LobbyView {
  id: string;
  version: number;
  deck: string;
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  house_rules?: HouseRulesView;
  class_id?: string;
  next_table?: string;
  members: TableMember[];
  host: number;
  stand_in: number | null;
  latecomers: number[];
  strangers: number[];
  called: number[];
  access: "open" | "locked" | "private";
  chat: ChatLine[];
  last: LastChange | null;
  cards_version: number;
  paused?: boolean;
  you: number;
  seat: number | null;
  waiting: false;
  present: number[];
  screen_code: string | null;
  game: "thread";
  phase: "lobby";
  chapter: number;
  timeline: Card[];
  tokens: number;
  revealed: number;
  errors: number;
  events: ThreadEvent[];
  described: boolean;
  things: string[];
  played_by: {
    [k: string]: string;
  };
  solutions: TableSolution[];
  reciter: number | null;
  agreed: number[];
  pointer: Pointer | null;
  passed: PassedHand[];
  companions: Companions | null;
  clock: Clock | null;
  story_chapters: number;
  hand: Card[];
}
export interface PlayEvent {
  event: "play";
  seat: number;
  card: string;
  end: "before" | "after";
}
export interface MoveEvent {
  event: "move";
  card: string;
  to: number;
}
export interface OnwardEvent {
  event: "close" | "reveal" | "next";
}
/**
 * `laid` is the whole timeline, by card ID, as it lay just before this card was revealed.
 */
export interface TableSolution {
  chapter: number;
  letter: string;
  first: number;
  right: boolean;
  cards: ToldCard[];
  laid: string[];
}
export interface Pointer {
  version: number;
  name: string;
  card: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
/**
 * `giver` may have left the table, so their `name` is here too.
 */
export interface PassedHand {
  version: number;
  giver: number;
  name: string;
  taker: number;
  cards: number;
}
/**
 * With no `group`, to a new one.
 */
export interface MovePupilAction {
  key?: string | number | null;
  do: "move";
  pupil: number;
  group?: number | null;
}
export interface Network {
  urls: string[];
  can_open: boolean;
}
export interface NewClass {
  /**
   * Play only these, from 0 and in order.
   */
  chapters?: number[] | null;
  chat?: boolean;
  companions?: boolean;
  deck: string;
  /**
   * It is lowered to what the shortest chapter can deal to.
   */
  group_size?: number;
  /**
   * The class reads one flip game, and votes.
   */
  together?: boolean;
  /**
   * No other class may begin this story meanwhile.
   */
  exclusive?: boolean | null;
  /**
   * Everyone reads the story in this language.
   */
  story_language?: string | null;
  /**
   * A random token of your own, to make a repeat safe.
   */
  token?: string | null;
}
export interface NewGame {
  deck: string;
  name?: string;
  /**
   * Nobody can find or join it until the host unlocks it.
   */
  private?: boolean;
  /**
   * The code from a friend's flip game.
   */
  shuffle?: string | null;
  house_rules?: TableRules;
  /**
   * A random token of your own, to make a repeat safe.
   */
  token?: string | null;
}
export interface TableRules {
  /**
   * Play only these, from 0 and in order.
   */
  chapters?: number[] | null;
  chat?: boolean;
  companions?: boolean;
  /**
   * In each chapter.
   */
  tokens?: number;
  /**
   * On each chapter's clock; 0 for none.
   */
  minutes?: number;
  /**
   * A chapter closes only when all agree.
   */
  unanimous?: boolean;
}
export interface NewParty {
  name?: string;
  /**
   * Nobody can find or join it until the host unlocks it.
   */
  private?: boolean;
  house_rules?: TableRules1;
  /**
   * A random token of your own, to make a repeat safe.
   */
  token?: string | null;
}
export interface TableRules1 {
  /**
   * Play only these, from 0 and in order.
   */
  chapters?: number[] | null;
  chat?: boolean;
  companions?: boolean;
  /**
   * In each chapter.
   */
  tokens?: number;
  /**
   * On each chapter's clock; 0 for none.
   */
  minutes?: number;
  /**
   * A chapter closes only when all agree.
   */
  unanimous?: boolean;
}
export interface NextStory {
  /**
   * Empty, for a party.
   */
  deck: string;
}
export interface NextTable {
  id: string;
}
export interface OwnLine {
  id: string;
  text: string;
}
export interface OwnerKeys {
  secret: string;
  read_key: string;
}
export interface OwnerProof {
  proof: string;
}
export interface PartyLobbyView {
  id: string;
  version: number;
  deck: string;
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  house_rules?: HouseRulesView;
  class_id?: string;
  next_table?: string;
  members: TableMember[];
  host: number;
  stand_in: number | null;
  latecomers: number[];
  strangers: number[];
  called: number[];
  access: "open" | "locked" | "private";
  chat: ChatLine[];
  last: LastChange | null;
  cards_version: number;
  paused?: boolean;
  you: number;
  seat: number | null;
  waiting: false;
  present: number[];
  screen_code: string | null;
  game: "party";
  phase: "lobby";
  chapter: number;
  timeline: Card[];
  tokens: number;
  revealed: number;
  errors: number;
  events: ThreadEvent[];
  described: boolean;
  things: string[];
  played_by: {
    [k: string]: string;
  };
  solutions: TableSolution[];
  reciter: number | null;
  agreed: number[];
  pointer: Pointer | null;
  passed: PassedHand[];
  companions: Companions | null;
  clock: Clock | null;
  story_chapters: number;
  hand: Card[];
  round: number;
  writers: Writer[];
  teller: number | null;
  bystanders: number[];
  tellings: Telling[];
  told: ToldStory[];
  story: PartyStory | null;
  answer: OwnLine[];
}
export interface Writer {
  member: number;
  progress: "writing" | "ready" | "no-story" | "told";
}
/**
 * A story that has been dealt. Its teller may have left, so their `name` is here.
 */
export interface Telling {
  name: string;
  title: string;
}
export interface ToldStory {
  name: string;
  title: string;
  lines: string[];
}
/**
 * The `title` may be empty.
 */
export interface PartyStory {
  title: string;
  lines: string[];
}
export interface PartyView {
  id: string;
  version: number;
  deck: string;
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  house_rules?: HouseRulesView;
  class_id?: string;
  next_table?: string;
  members: TableMember[];
  host: number;
  stand_in: number | null;
  latecomers: number[];
  strangers: number[];
  called: number[];
  access: "open" | "locked" | "private";
  chat: ChatLine[];
  last: LastChange | null;
  cards_version: number;
  paused?: boolean;
  you: number;
  seat: number | null;
  waiting: false;
  present: number[];
  screen_code: string | null;
  game: "party";
  phase: "playing" | "reciting" | "revealing" | "solved" | "debrief";
  chapter: number;
  tokens: number;
  revealed: number;
  errors: number;
  styled: {
    [k: string]: Run[];
  };
  shape: "portrait" | "landscape" | "square";
  chapters: number;
  chapter_title: string;
  timeline: Card[];
  starting_card: string;
  hand_sizes: number[];
  locked: number;
  move_cost: number | null;
  onward: ("close" | "reveal" | "next") | null;
  solution_sizes: number[];
  closing: string | null;
  debrief: Debrief | null;
  events: ThreadEvent[];
  described: boolean;
  things: string[];
  played_by: {
    [k: string]: string;
  };
  solutions: TableSolution[];
  reciter: number | null;
  agreed: number[];
  pointer: Pointer | null;
  passed: PassedHand[];
  companions: Companions | null;
  clock: Clock | null;
  story_chapters: number;
  hand: Card[];
  round: number;
  writers: Writer[];
  teller: number | null;
  bystanders: number[];
  tellings: Telling[];
  told: ToldStory[];
  story: PartyStory | null;
  answer: OwnLine[];
}
export interface PdfPages {
  pages: string[];
}
/**
 * What the caller may do. `saves` is whether POST /api/saves is open to them.
 */
export interface Powers {
  uploads: boolean;
  printing: boolean;
  saves: boolean;
  studio: boolean;
  drafts: boolean;
}
/**
 * A deck whose words, pictures or fonts cannot be printed with these options.
 */
export interface PrintFailure {
  error: string;
  code: "unprintable";
  reason: UnprintableReason;
}
/**
 * Why a deck cannot be printed. With `too-small`, some text overflows and larger cards may hold it.
 */
export interface UnprintableReason {
  code: "print.refused.too-small" | "print.refused.problems";
  values: PrintProblems;
}
export interface PrintProblems {
  problems: MessageJson[];
  lines: MessageJson;
}
export interface PrintedPreview {
  sides: string[];
  faces: {
    [k: string]: FaceRoom;
  };
}
export interface PupilArrival {
  name?: string;
  /**
   * The token of a pupil at the same device.
   */
  beside?: string | null;
  /**
   * Take this pupil's released place.
   */
  reclaim?: number | null;
  /**
   * A random token of your own, to make a repeat safe.
   */
  token?: string | null;
}
/**
 * A token for each seat taken at this machine, the host's first.
 */
export interface Recovered {
  id: string;
  tokens: string[];
}
export interface RegroupAction {
  key?: string | number | null;
  do: "regroup";
  group_size?: number | null;
}
export interface ReleasePupilAction {
  key?: string | number | null;
  do: "release";
  pupil: number;
  yes?: boolean | null;
}
export interface Remembered {
  /**
   * The games that this browser still has.
   */
  known?: string[];
}
export interface RemovePupilAction {
  key?: string | number | null;
  do: "remove";
  pupil: number;
}
export interface RenamePupilAction {
  key?: string | number | null;
  do: "rename";
  pupil: number;
  name: string;
}
export interface RestoreRequest {
  version: number | null;
}
export interface RunClassAction {
  key?: string | number | null;
  do: "start" | "pause" | "resume" | "end";
}
export interface ShareFacts {
  game: "flip" | "thread" | "party";
  title: string;
  language: string;
  languages: string[];
  unwritten: number;
}
/**
 * A draft, or what stands in its way.
 */
export interface SheetOutcome {
  draft: string | null;
  notes: MessageJson[];
  problems: MessageJson[];
  readings: SheetReading[];
}
export interface SheetReading {
  encoding: string;
  words: string;
}
export interface ShelvedDeck {
  cards: number;
  chapters?: number;
  endings?: number;
  described?: boolean;
  styled?: {
    [k: string]: Run[];
  };
  name: string;
  game: "flip" | "thread" | "party";
  title: string;
  blurb: string;
  authors: string[];
  language: string;
  languages?: string[];
  minutes: number | null;
  age: number | null;
  has_cover: boolean;
  removable: boolean;
}
/**
 * With no `chapter`, it puts the Solution away.
 */
export interface ShowSolutionAction {
  key?: string | number | null;
  do: "show";
  chapter?: number | null;
  step?: number | null;
}
export interface SuggestedSetup {
  setup: TrialSetup;
  reached: boolean;
}
/**
 * A table that the author lays out, with `card` on top of the pile.
 */
export interface TrialSetup {
  card: number;
  face: string;
  counter: number | null;
  scales: {
    [k: string]: number;
  };
  items: number[];
  pile: [number, string][];
  discards: number[];
  facts?: string[];
  die?: number | null;
}
export interface SwitchAction {
  key?: string | number | null;
  do: "lock" | "hide-names" | "share-report" | "exclusive";
  yes?: boolean | null;
}
export interface TableRules2 {
  /**
   * Play only these, from 0 and in order.
   */
  chapters?: number[] | null;
  chat?: boolean;
  companions?: boolean;
  /**
   * In each chapter.
   */
  tokens?: number;
  /**
   * On each chapter's clock; 0 for none.
   */
  minutes?: number;
  /**
   * A chapter closes only when all agree.
   */
  unanimous?: boolean;
}
export interface ThreadView {
  id: string;
  version: number;
  deck: string;
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  house_rules?: HouseRulesView;
  class_id?: string;
  next_table?: string;
  members: TableMember[];
  host: number;
  stand_in: number | null;
  latecomers: number[];
  strangers: number[];
  called: number[];
  access: "open" | "locked" | "private";
  chat: ChatLine[];
  last: LastChange | null;
  cards_version: number;
  paused?: boolean;
  you: number;
  seat: number | null;
  waiting: false;
  present: number[];
  screen_code: string | null;
  game: "thread";
  phase: "playing" | "reciting" | "revealing" | "solved" | "debrief";
  chapter: number;
  tokens: number;
  revealed: number;
  errors: number;
  styled: {
    [k: string]: Run[];
  };
  shape: "portrait" | "landscape" | "square";
  chapters: number;
  chapter_title: string;
  timeline: Card[];
  starting_card: string;
  hand_sizes: number[];
  locked: number;
  move_cost: number | null;
  onward: ("close" | "reveal" | "next") | null;
  solution_sizes: number[];
  closing: string | null;
  debrief: Debrief | null;
  events: ThreadEvent[];
  described: boolean;
  things: string[];
  played_by: {
    [k: string]: string;
  };
  solutions: TableSolution[];
  reciter: number | null;
  agreed: number[];
  pointer: Pointer | null;
  passed: PassedHand[];
  companions: Companions | null;
  clock: Clock | null;
  story_chapters: number;
  hand: Card[];
}
/**
 * In milliseconds since 1970.
 */
export interface Time {
  now: number;
}
export interface Titled {
  title: string;
}
export interface TranslatedText {
  place: string;
  source: string;
  text: string;
  state: "missing" | "stale" | "faulty" | "done";
  changes: Change[];
  fault: MessageJson | null;
  notes: MessageJson[];
  comments: string[];
}
export interface TranslationSheet {
  language: string;
  texts: TranslatedText[];
}
export interface Trial {
  setup: TrialSetup | null;
  seed: string;
  /**
   * @maxItems 100000
   */
  choices: number[];
}
export interface TrialResult {
  view: FlipGameView;
  pile: [number, string][];
  aside: number[];
  facts: string[];
  unseen: string[];
  journal: JournalEntry[];
}
export interface TunnelState {
  installed: boolean;
  url: string | null;
}
export interface UploadResult {
  image: string;
}
export interface VersionContent {
  text: string;
  keys: {
    [k: string]: unknown;
  } | null;
  files: {
    [k: string]: string;
  };
}
export interface VersionEntry {
  id: number;
  time: number;
  origin: "opened" | "maker" | "outside" | "restored";
}
/**
 * Someone who claims a seat sees nothing of the game until the host agrees.
 */
export interface WaitingView {
  id: string;
  version: number;
  deck: string;
  title: string;
  title_runs?: Run[];
  language: string;
  languages?: string[];
  has_cover: boolean;
  house_rules?: HouseRulesView;
  class_id?: string;
  next_table?: string;
  game: "flip" | "thread" | "party";
  you: number;
  seat: null;
  waiting: true;
}
export interface AddCompanionAction {
  do: "add-companion";
}
export interface AgreeAction {
  do: "agree";
  yes?: boolean | null;
}
export interface AnswerAction {
  do: "answer";
}
export interface AskAction {
  do: "ask";
  text: string;
}
export interface CallAction {
  do: "call";
  member: number;
}
export interface ChooseAction {
  do: "choose";
  option: number;
}
export interface ChooseThingsAction {
  do: "things";
  things: string[];
}
export interface GrantAction {
  do: "grant";
  member: number;
}
export interface HandOverAction {
  do: "hand-over";
  member: number;
}
export interface HideAction {
  do: "hide";
}
export interface HouseRulesAction {
  do: "house-rules";
  first_chapter?: number | null;
  tokens?: number | null;
  minutes?: number | null;
  chat?: boolean | null;
  unanimous?: boolean | null;
}
export interface JustPlayAction {
  do: "just-play";
}
export interface LeaveAction {
  do: "leave";
}
export interface LockAction {
  do: "lock";
  yes?: boolean | null;
}
/**
 * `to` is the card's index afterwards.
 */
export interface MoveAction {
  do: "move";
  card: string;
  to: number;
}
export interface NewRoundAction {
  do: "new-round";
}
export interface OnwardAction {
  do: "close" | "reveal" | "next";
}
export interface PassHandAction {
  do: "pass-hand";
  member: number;
  to: number;
}
export interface PlayOwnAction {
  do: "play";
  card: string;
  end: "before" | "after";
}
export interface PointAction {
  do: "point";
  card: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
export interface ReciteAction {
  do: "recite";
  member: number;
}
export interface RemoveAction {
  do: "remove";
  member: number;
  to?: number | null;
}
export interface SayAction {
  do: "say";
  text: string;
}
export interface StandInAction {
  do: "stand-in";
}
export interface StartAction {
  do: "start";
}
export interface TakeBackAction {
  do: "take-back";
}
export interface TellAction {
  do: "tell";
  member: number;
  card: string;
  end: "before" | "after";
}
/**
 * Takes back the last choice, or all but the first `to`.
 */
export interface UndoAction {
  do: "undo";
  to?: number;
}
/**
 * With no `option`, it takes the vote back.
 */
export interface VoteAction {
  do: "vote";
  option?: number | null;
}
export interface WriteAction {
  do: "write";
  lines: string[];
  title?: string | null;
}
/**
 * A repeated `key` changes nothing. An action is refused if the cards have changed since `seen`.
 */
export interface Delivery {
  key?: string | number | null;
  seen?: number | null;
}
/**
 * The first message on a WebSocket. `language` is as the `Taledeck-Language` header.
 */
export interface Hello {
  token: string;
  language?: string;
  presence?: boolean;
  splices?: boolean;
  acks?: boolean;
}
export interface Ping {
  do: "ping";
}
/**
 * Each later message from the server. It also has the view's keys that changed, or those of a Failure.
 */
export interface News {
  version: number;
  ack?: string | number;
  splices?: unknown[][];
}
