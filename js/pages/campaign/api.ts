// Generated from the server's routes. To renew it, run
// UPDATE=1 scripts/test rust

/** A request, which `server.ts` sends. */
export interface Call<Answer> {
  method: string;
  path: string;
  body?: unknown;
  isFile?: boolean;
  /** It is never there, and only carries the type. */
  answer?: Answer;
}

function query(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.length ? `?${new URLSearchParams(given)}` : '';
}

export const readCampaign = (values: Partial<Referral>): Call<Campaign> => ({ method: 'GET', path: `internal/campaign${query(values)}` });
export const readFrame = (): Call<Frame> => ({ method: 'GET', path: `internal/frame` });
export const addPlayer = (body: NewPlayer): Call<Token> => ({ method: 'POST', path: `v1/players`, body });
export const readMe = (): Call<Me> => ({ method: 'GET', path: `internal/me` });
export const setNickname = (body: NewPlayer): Call<null> => ({ method: 'POST', path: `internal/me/nickname`, body });
export const setContact = (body: WinnerDetails): Call<null> => ({ method: 'POST', path: `internal/me/contact`, body });
export const setAddress = (body: Delivery): Call<null> => ({ method: 'POST', path: `internal/me/address`, body });
export const signInWithWechat = (body: WechatCode): Call<Token> => ({ method: 'POST', path: `internal/wechat`, body });
export const startAttempt = (values: Partial<Referral>, body: Start): Call<Attempt> => ({ method: 'POST', path: `v1/attempts${query(values)}`, body });
export const finishAttempt = (id: string, values: Partial<Trial>, body: Solution): Call<Finish> => ({ method: 'POST', path: `v1/attempts/${encodeURIComponent(id)}/finish${query(values)}`, body });
export const readLeaderboard = (): Call<Leaderboard> => ({ method: 'GET', path: `v1/leaderboard` });
export const readSignInWays = (): Call<SignInWays> => ({ method: 'GET', path: `internal/sign-in` });
export const signIn = (body: SigningIn): Call<Token> => ({ method: 'POST', path: `internal/sign-in`, body });
export const signOut = (): Call<null> => ({ method: 'POST', path: `internal/sign-out` });
export const readSignedIn = (): Call<SignedIn> => ({ method: 'GET', path: `internal/signed-in` });
export const lookUpClaim = (body: ClaimRequest): Call<Claim> => ({ method: 'POST', path: `internal/claims/look-up`, body });
export const redeemClaim = (body: ClaimRequest): Call<Claim> => ({ method: 'POST', path: `internal/claims/redeem`, body });
export const sendCode = (body: CodeRequest): Call<CodeSent> => ({ method: 'POST', path: `internal/code`, body });
export const checkCode = (body: CodeCheck): Call<Token> => ({ method: 'POST', path: `internal/code/check`, body });
export const giveLead = (body: GivenLead): Call<null> => ({ method: 'POST', path: `internal/me/lead`, body });
export const withdrawConsent = (): Call<null> => ({ method: 'POST', path: `internal/me/withdraw` });
export const readDraw = (): Call<DrawResult> => ({ method: 'GET', path: `v1/draw` });
export const readTickets = (): Call<Blob> => ({ method: 'GET', path: `v1/draw/tickets.txt`, isFile: true });
export const makeTrialCode = (): Call<string> => ({ method: 'POST', path: `internal/trial/entry-code` });
export const holdTrialDraw = (): Call<null> => ({ method: 'POST', path: `internal/trial/draw` });
export const checkHealth = (): Call<Health> => ({ method: 'GET', path: `healthz` });
export const holdDraw = (body: Numbers): Call<string> => ({ method: 'POST', path: `internal/admin/draw`, body });
export const awards = (values: Partial<Position>): Call<Feed> => ({ method: 'GET', path: `v1/awards${query(values)}` });
export const changeAward = (body: AwardChange): Call<null> => ({ method: 'POST', path: `internal/admin/award`, body });
export const voidLapsed = (): Call<boolean> => ({ method: 'POST', path: `internal/admin/void-lapsed` });
export const pause = (body: Pause): Call<null> => ({ method: 'POST', path: `internal/admin/pause`, body });
export const decideOnCopy = (body: Decision): Call<null> => ({ method: 'POST', path: `internal/admin/copy`, body });
export const moderate = (body: Sanction): Call<null> => ({ method: 'POST', path: `internal/admin/sanction`, body });
export const clearFinish = (body: FlaggedFinish): Call<null> => ({ method: 'POST', path: `internal/admin/clear`, body });
export const countUnsent = (): Call<number> => ({ method: 'GET', path: `internal/admin/erase` });
export const eraseEveryone = (body: Erasure): Call<null> => ({ method: 'POST', path: `internal/admin/erase`, body });
export const join = (body: Joining): Call<Token> => ({ method: 'POST', path: `internal/join`, body });
export const listResettable = (body: Invited): Call<Array<Account>> => ({ method: 'POST', path: `internal/join/accounts`, body });
export const listAdmins = (): Call<Array<Account>> => ({ method: 'GET', path: `internal/admin/admins` });
export const inviteAdmin = (): Call<Token> => ({ method: 'POST', path: `internal/admin/admins/invite` });
export const removeAdmin = (body: Named): Call<null> => ({ method: 'POST', path: `internal/admin/admins/remove`, body });
export const enrolPhone = (body: Enrolment): Call<null> => ({ method: 'POST', path: `internal/enrol`, body });
export const listShops = (): Call<Array<Shop>> => ({ method: 'GET', path: `internal/admin/shops` });
export const invitePhone = (body: ShopId): Call<Token> => ({ method: 'POST', path: `internal/admin/shops/invite`, body });
export const revokePhone = (body: PhoneId): Call<null> => ({ method: 'POST', path: `internal/admin/shops/revoke`, body });
export const addChannel = (body: Named): Call<null> => ({ method: 'POST', path: `internal/admin/channels`, body });
export const addShop = (body: Named): Call<null> => ({ method: 'POST', path: `internal/admin/shops`, body });
export const addShops = (body: Pasted): Call<number> => ({ method: 'POST', path: `internal/admin/shops/list`, body });
export const renameOutlet = (body: Renaming): Call<null> => ({ method: 'POST', path: `internal/admin/outlets/rename`, body });
export const closeOutlet = (body: Closing): Call<null> => ({ method: 'POST', path: `internal/admin/outlets/close`, body });
export const listBatches = (): Call<Array<BatchTotals>> => ({ method: 'GET', path: `internal/admin/batches` });
export const makeBatch = (body: NewBatch): Call<number> => ({ method: 'POST', path: `internal/admin/batches`, body });
export const cancelBatch = (body: CodeNumber): Call<null> => ({ method: 'POST', path: `internal/admin/batches/cancel`, body });
export const listCodes = (body: CodeNumber): Call<Array<NumberedCode>> => ({ method: 'POST', path: `internal/admin/batches/codes`, body });
export const exportCodes = (body: CodeExport): Call<Blob> => ({ method: 'POST', path: `internal/admin/batches/codes.csv`, body, isFile: true });
export const readNetworks = (): Call<Networks> => ({ method: 'GET', path: `internal/admin/networks` });
export const trustNetwork = (body: Trusting): Call<null> => ({ method: 'POST', path: `internal/admin/networks/trust`, body });
export const distrustNetwork = (body: Distrusting): Call<null> => ({ method: 'POST', path: `internal/admin/networks/distrust`, body });
export const readOverview = (): Call<Overview> => ({ method: 'GET', path: `internal/admin/overview` });
export const listPlayers = (body: PlayerListRequest): Call<Page<Listed>> => ({ method: 'POST', path: `internal/admin/players`, body });
export const listAudit = (body: Paging): Call<Page<Audited>> => ({ method: 'POST', path: `internal/admin/audit`, body });
export const exportWinners = (): Call<Blob> => ({ method: 'GET', path: `internal/admin/winners.csv`, isFile: true });
export const exportWorkbook = (body: Labels): Call<Blob> => ({ method: 'POST', path: `internal/admin/winners.xlsx`, body, isFile: true });
export const readDraft = (values: Partial<Suggestions>): Call<OpenDraft> => ({ method: 'GET', path: `internal/admin/draft${query(values)}` });
export const saveDraft = (body: Edit): Call<Saved> => ({ method: 'POST', path: `internal/admin/draft`, body });
export const reviewForm = (body: Form): Call<Review> => ({ method: 'POST', path: `internal/admin/draft/review`, body });
export const publishDraft = (body: Publishing): Call<number> => ({ method: 'POST', path: `internal/admin/draft/publish`, body });
export const discardDraft = (body: Discarding): Call<null> => ({ method: 'POST', path: `internal/admin/draft/discard`, body });
export const uploadCoupons = (body: Blob): Call<Uploaded> => ({ method: 'POST', path: `internal/admin/draft/upload/coupons`, body });
export const uploadPicture = (purpose: PicturePurpose, body: Blob): Call<Uploaded> => ({ method: 'POST', path: `internal/admin/draft/upload/${encodeURIComponent(purpose)}`, body });
export const readPicture = (name: string): Call<Blob> => ({ method: 'GET', path: `internal/admin/draft/pictures/${encodeURIComponent(name)}`, isFile: true });
export const previewCoupons = (body: Batch): Call<CouponPreview> => ({ method: 'POST', path: `internal/admin/draft/coupons`, body });

export type Account = { name: string, };

export type Address = { recipient: string, phone: string, address: string, };

export type Attempt = { id: string, 
/**
 * The deal, for the `code` attribute of `<pintu-game>`.
 */
code: string, 
/**
 * The same deal, such as `1 2 3/4 5 6/7 0 8`.
 */
board: string, };

export type Audited = { at: number, actor: string, name: string | null, action: string, subject: string, };

export type AwardChange = { code: string, } & ({ "action": "send", addressed_at: number, } | { "action": "undo", redeemed_at: number, } | { "action": "void" });

export type AwardEvent = { 
/**
 * The cursor of this event, which no other has.
 */
id: string, 
/**
 * In UTC, as RFC 3339 writes it.
 */
at: string, 
/**
 * `win`, `win_undone`, `redemption` or `redemption_undone`.
 */
type: string, 
/**
 * The prize's present name.
 */
prize: string, 
/**
 * It is the same in every event of one award.
 */
claim_code: string, coupon: string | null, player: string, 
/**
 * The member's id or openid, unless the player is anonymous or has been erased.
 */
subject: string | null, 
/**
 * For a redemption in a named shop, and for its undoing.
 */
shop: string | null, };

export type Backlog = { 
/**
 * Those that have been tried, and will be again.
 */
retried: number, failed: number, };

export type Batch = { file: string, 
/**
 * What the organiser calls an upload, whose `file` is only a digest.
 */
uploaded_as?: string, sheet?: string, columns?: Array<string>, heading?: boolean, encoding?: string, only?: { [key in string]: string }, 
/**
 * The organiser confirms that different coupons have the same first cell.
 */
first_column_repeats?: boolean, };

export type BatchTotals = { 
/**
 * It also names the batch.
 */
first_number: number, count: number, used: number, shop: string | null, made_at: number, cancelled_at: number | null, };

export const COUNTRIES: string[] = ["AC", "AD", "AE", "AF", "AG", "AI", "AL", "AM", "AO", "AR", "AS", "AT", "AU", "AW", "AX", "AZ", "BA", "BB", "BD", "BE", "BF", "BG", "BH", "BI", "BJ", "BL", "BM", "BN", "BO", "BQ", "BR", "BS", "BT", "BW", "BY", "BZ", "CA", "CC", "CD", "CF", "CG", "CH", "CI", "CK", "CL", "CM", "CN", "CO", "CR", "CU", "CV", "CW", "CX", "CY", "CZ", "DE", "DJ", "DK", "DM", "DO", "DZ", "EC", "EE", "EG", "EH", "ER", "ES", "ET", "FI", "FJ", "FK", "FM", "FO", "FR", "GA", "GB", "GD", "GE", "GF", "GG", "GH", "GI", "GL", "GM", "GN", "GP", "GQ", "GR", "GT", "GU", "GW", "GY", "HK", "HN", "HR", "HT", "HU", "ID", "IE", "IL", "IM", "IN", "IO", "IQ", "IR", "IS", "IT", "JE", "JM", "JO", "JP", "KE", "KG", "KH", "KI", "KM", "KN", "KP", "KR", "KW", "KY", "KZ", "LA", "LB", "LC", "LI", "LK", "LR", "LS", "LT", "LU", "LV", "LY", "MA", "MC", "MD", "ME", "MF", "MG", "MH", "MK", "ML", "MM", "MN", "MO", "MP", "MQ", "MR", "MS", "MT", "MU", "MV", "MW", "MX", "MY", "MZ", "NA", "NC", "NE", "NF", "NG", "NI", "NL", "NO", "NP", "NR", "NU", "NZ", "OM", "PA", "PE", "PF", "PG", "PH", "PK", "PL", "PM", "PR", "PS", "PT", "PW", "PY", "QA", "RE", "RO", "RS", "RU", "RW", "SA", "SB", "SC", "SD", "SE", "SG", "SH", "SI", "SJ", "SK", "SL", "SM", "SN", "SO", "SR", "SS", "ST", "SV", "SX", "SY", "SZ", "TA", "TC", "TD", "TG", "TH", "TJ", "TK", "TL", "TM", "TN", "TO", "TR", "TT", "TV", "TW", "TZ", "UA", "UG", "US", "UY", "UZ", "VA", "VC", "VE", "VG", "VI", "VN", "VU", "WF", "WS", "XK", "YE", "YT", "ZA", "ZM", "ZW"];

export type Campaign = { 
/**
 * 0 until something has been published.
 */
revision: number, now: number, title: string, terms: string, losing_message: string | null, has_leaderboard: boolean, phase: Phase, opens: number, closes: number, 
/**
 * When attempts and networks get their next day's share, unless it has closed by then.
 */
next_day: number | null, identity: Identity, sign_in_url: string | null, wechat: WechatSignIn | null, 
/**
 * The token in an anonymous player's cookie, which outlives what the page stores.
 */
remembered_token: string | null, ask_contact: boolean, 
/**
 * Today's.
 */
picture: string | null, needs_entry_code: boolean, lead_form: LeadForm | null, closing_draw: ClosingDraw | null, seal: Seal | null, 
/**
 * Whether it has stopped taking personal details.
 */
is_erased: boolean, 
/**
 * Whether no attempt can be started today from where this was asked.
 */
is_network_spent: boolean, rule: 'slide' | 'swap' | 'adjacent', limits: PlayerLimits, prizes: Array<OfferedPrize>, };

export type CampaignKey = "title" | "time_zone" | "opens" | "closes" | "identity" | "sign_in_url" | "entry_codes" | "phone_country" | "embed_origins" | "ask_contact" | "size" | "rule" | "gap" | "shortest" | "join" | "cut" | "reference" | "numbers" | "picture" | "fit" | "crop" | "description" | "losing_message" | "leaderboard" | "public_url" | "colour" | "logo" | "banner" | "link" | "daily_pictures" | "terms" | "attempts_per_day" | "attempts_total" | "wins_per_player" | "consolations_per_player" | "seconds_per_attempt" | "flag_moves_per_second" | "plays_per_network" | "wins_per_network" | "codes_per_network" | "codes_per_day" | "ask_name" | "ask_phone" | "ask_email" | "questions" | "marketing_consent" | "source" | "at";

export type Cause = { kind: CauseKind, values: { [key in string]: string }, english: string, };

export type CauseKind = "other" | "missing" | "name" | "too_long" | "web_address" | "count" | "odds" | "odds_sum" | "zone" | "moment" | "colour" | "shortest" | "many_items" | "origin" | "country" | "draw_first" | "draw_open_to_all" | "draw_prizes" | "draw_promised" | "draw_sealed" | "draw_late" | "consent_alone" | "secrets" | "closes_first" | "after_closing" | "deadline_first" | "same_name" | "needs_coupons" | "posted_coupons" | "few_coupons" | "idle_coupons" | "fixed" | "won_earlier" | "won_later" | "won_more" | "won_prize" | "won_stock" | "won_claim" | "not_table" | "no_codes" | "repeated_code" | "in_two_files" | "repeated_first" | "known_first" | "not_code" | "garbled" | "rounded" | "slipped" | "empty_cell" | "many_columns" | "many_rows" | "open_quote" | "uncalculated" | "unknown_format" | "unknown_link" | "anonymous" | "open_coupons" | "draw_anonymous" | "no_prizes" | "unreleased" | "early_deadline" | "other_sheets" | "hidden_rows" | "mixed_rows" | "all_used" | "part_left_out" | "missing_font" | "thumbnail" | "upload_gone" | "not_picture" | "camera_raw" | "damaged_picture" | "unsupported_picture" | "large_picture" | "complex_picture";

export type Change = { 
/**
 * Its name, if the field is a prize's.
 */
prize: string | null, 
/**
 * The file's key. `coupons` counts those that are left to give.
 */
key: string, before: string | null, after: string | null, };

export type ChannelTotals = { id: number, 
/**
 * The name in its link.
 */
link: string | null, closed_at: number | null, 
/**
 * Null for those who came by none.
 */
name: string | null, views: number, 
/**
 * Those who started their first attempt.
 */
players: number, plays: number, finishes: number, wins: number, redemptions: number, };

export type Choice = { side: Side, version: number, };

export type Claim = { prize: string, picture: string | null, way: ClaimWay, state: ClaimState, won_at: number, deadline: number | null, redeemed_at: number | null, 
/**
 * Where it was redeemed, if that shop has a name.
 */
shop: string | null, };

export type ClaimRequest = { code: string, 
/**
 * Chosen by the page, so that it can ask again when an answer is lost.
 */
request: number | null, };

export type ClaimState = "open" | "redeemed" | "sent" | "lapsed" | "barred" | "voided";

export type ClaimWay = "coupon" | "counter" | "post";

export type Clash = { 
/**
 * Its name, if the field is a prize's.
 */
prize: string | null, 
/**
 * Empty where one has removed a prize that the other has edited.
 */
key: string, theirs: string | null, mine: string | null, by: string | null, };

export type Closing = { kind: Outlet, id: number, is_closed: boolean, };

export type ClosingDraw = { 
/**
 * Where the numbers come from, in the organiser's words.
 */
source: string, 
/**
 * When they become known.
 */
at: number, };

export type CodeCheck = { address: string, code: string, language: string, };

export type CodeExport = { number: number, 
/**
 * The address of the player's page.
 */
site: string, };

export type CodeNumber = { number: number, };

export type CodeRequest = { address: string, language: string, };

export type CodeSent = { 
/**
 * In its one spelling.
 */
address: string, 
/**
 * A trial sends nothing, and shows the code instead.
 */
trial_code: string | null, };

export type Coupon = { 
/**
 * The parts joined by spaces, if there are any.
 */
code: string, 
/**
 * Only where the file names its columns.
 */
parts: Array<Part> | null, };

export type CouponCounts = { kept: number, added: number, 
/**
 * Rows that are passed over, since the campaign has their codes or has given them.
 */
repeats: number, };

export type CouponPreview = { 
/**
 * Those of a workbook that can be chosen. The rows are of the first, unless another is named.
 */
sheets: Array<string>, 
/**
 * Hidden ones are left out.
 */
rows: Array<Array<string>>, 
/**
 * The index of the first row that is as full as any, which is offered as the heading.
 */
fullest_row: number, 
/**
 * Null until the columns have been picked, and while there is a mistake.
 */
list: CouponSummary | null, mistake: Cause | null, };

export type CouponSummary = { count: number, left_out: number, first: Coupon, last: Coupon, warnings: Array<Cause>, };

export type Day = { day: string, 
/**
 * How many are left at the day's end, of the prizes that can run out.
 */
stock: number, views: number, 
/**
 * Those who started their first attempt.
 */
players: number, plays: number, finishes: number, wins: number, redemptions: number, };

export type Decision = { "choice": "nothing_lost" } | { "choice": "set_aside", left: Array<PrizeLeft>, };

export type Delivery = { code: string, consent: boolean, recipient: string, phone: string, address: string, };

export type Discarding = { version: number, };

export type Distrusting = { id: string, };

export type Doubt = "one_private_address" | "no_header";

export type Doubted = { "kind": "backup", taken_at: number | null, } | { "kind": "export" };

export type DrawResult = { 
/**
 * Of `tickets.txt`, in hexadecimal. Null until the list has been sealed.
 */
list_sha256: string | null, 
/**
 * In ascending order, with one space between them. Null until the draw has been made.
 */
numbers: string | null, 
/**
 * In the order drawn.
 */
winners: Array<Place>, 
/**
 * Those whose prizes have passed to the next in the ranking.
 */
forfeited: Array<Place>, };

export type Edit = { 
/**
 * The form that the page began from.
 */
from: Form, form: Form, editor: string, choice: Choice | null, };

export type Enrolment = { invitation: string, 
/**
 * The phone chooses it, so that it can ask again when an answer is lost.
 */
token: string, 
/**
 * The token that it had before.
 */
previous: string | null, };

export type Erasure = { 
/**
 * How many the admin was warned of.
 */
unsent_parcels: number, };

export type Feed = { 
/**
 * Up to 200, oldest first. There are none once the reader has caught up.
 */
events: Array<AwardEvent>, 
/**
 * The cursor to send as `after` next time.
 */
next: string, };

export type FieldNote = { 
/**
 * Its index, if the field is a prize's.
 */
prize: number | null, key: string, is_mistake: boolean, cause: Cause, };

export type Finish = { 
/**
 * From the deal to the finish, by the server's clock, with any pause or outage.
 */
elapsed_ms: number, 
/**
 * How many single moves were made. Where tiles join, carrying a group is one.
 */
length: number, prize: Won | null, 
/**
 * Its number in the closing draw, if the campaign has one and it was finished before the closing.
 */
ticket?: string, };

export type FlaggedFinish = { attempt: string, };

export type Forecast = { 
/**
 * From now on.
 */
won: number, 
/**
 * The day on which the last would go.
 */
runs_out: string | null, };

export type Form = { 
/**
 * Those under headings such as `[brand]` too.
 */
fields: { [key in string]: string }, prizes: Array<PrizeForm>, consolation: PrizeForm | null, 
/**
 * For the forecast alone.
 */
players_expected: number | null, };

export type Frame = { mode: Mode, 
/**
 * 0 until something has been published.
 */
revision: number, title: string, description: string, identity: Identity, time_zone: string, logo: Logo | null, banner: string | null, link: string | null, colour: string, text_colour: string, embed_origins: Array<string>, 
/**
 * The attributes of the board.
 */
game: { [key in string]: string }, };

export type GivenLead = { language: string, 
/**
 * As the player saw it, since consent is to its very words.
 */
form: LeadForm, name: string, phone: string, email: string, answers: Array<string>, consents: boolean, };

export type Health = { 
/**
 * Always `ok`.
 */
status: string, };

export type Identity = "anonymous" | "token" | "wechat" | "email" | "phone";

export type Invited = { invitation: string, };

export type Joining = { invitation: string, password: string, name: string, };

export type Labels = { [key in string]: string };

export type LeadForm = { ask_name: boolean, ask_phone: boolean, ask_email: boolean, questions: Array<string>, 
/**
 * The words beside the box. With none, no consent is asked for.
 */
marketing_consent: string, };

export type Leader = { 
/**
 * From 1. Of two equal times, the earlier ranks first.
 */
rank: number, 
/**
 * Null if the player has none, or the organiser has hidden it.
 */
nickname: string | null, elapsed_ms: number, length: number, };

export type Leaderboard = { 
/**
 * The fastest 50 players, or none if the organiser has turned the leaderboard off.
 */
entries: Array<Leader>, };

export type List = "winners" | "parcels" | "lapsed" | "flagged" | "leaders" | { "search": string };

export type Listed = { at: number | null, 
/**
 * The id of a flagged finish that is off the leaderboard until it is cleared.
 */
held_attempt: string | null, win: Win | null, player: string, banned_at: number | null, hidden_at: number | null, subject: string | null, nickname: string | null, name: string | null, contact: string | null, elapsed_ms: number | null, length: number | null, };

export type Logo = { path: string, 
/**
 * The class that lays it on something that it can be seen on.
 */
ground: string, };

export type Me = { player: string, 
/**
 * What to call a signed-in player, so that someone else at the same phone notices.
 */
member: string | null, is_banned: boolean, nickname: string | null, name: string | null, contact: string | null, best_ms: number | null, has_finished: boolean, 
/**
 * A finish that is better than `best_ms` is off the leaderboard until the admin clears it.
 */
is_under_review: boolean, attempts_left: number, attempts_left_in_all: number | null, 
/**
 * Whether their last attempt has run out of time within the hour.
 */
ran_out_of_time: boolean, 
/**
 * The ids of the prizes that their limits leave room for.
 */
may_win: Array<number>, attempt: OwnAttempt | null, prizes: Array<Ticket>, draw_tickets: Array<string>, has_played: boolean, lead: OwnLead | null, };

export type Mode = "live" | "trial" | "draft";

export type Moderation = "ban" | "unban" | "hide" | "show" | "erase";

export type Named = { name: string, };

export type NetworkName = { day: string, id: string, };

export type Networks = { 
/**
 * Whether the limits apply.
 */
are_limited: boolean, turned_away_today: number, turned_away_in_all: number, spent: Array<SpentNetwork>, trusted: Array<TrustedNetwork>, 
/**
 * The one that the admin is on, unless it is trusted.
 */
own: NetworkName | null, 
/**
 * Those of the last 24 hours.
 */
doubts: Array<SeenDoubt>, };

export type NewBatch = { count: number, shop: number | null, };

export type NewPlayer = { 
/**
 * Shown on the leaderboard. At most 40 characters.
 */
nickname: string | null, };

export type NumberedCode = { number: number, code: string, };

export type Numbers = { numbers: string, 
/**
 * Only say how they are read.
 */
is_preview: boolean, };

export type OfferedPrize = { supply: Supply, picture: string | null, claim_by: number | null, per_player: number | null, id: number, name: string, 
/**
 * Null for the consolation prize.
 */
odds: number | null, stock: number | null, release_per_day: number | null, spread: boolean, is_closing: boolean, };

export type OpenDraft = { 
/**
 * The address of its trial, from the player's page.
 */
trial: string, version: number, 
/**
 * The revision that the editing began from.
 */
base: number, 
/**
 * False while the form is only the latest revision.
 */
is_edited: boolean, form: Form, };

export type Outlet = "shop" | "channel";

export type Overview = { 
/**
 * 0 until something has been published.
 */
revision: number, title: string, public_url: string | null, time_zone: string, phase: Phase, is_paused: boolean, 
/**
 * While this is not null, the campaign waits for a decision.
 */
copy: Doubted | null, 
/**
 * Whether it asks for entry codes, or has made any.
 */
has_entry_codes: boolean, has_closing_draw: boolean, has_embed_origins: boolean, 
/**
 * Null unless players sign in by a code.
 */
sign_in_codes: SentCodes | null, messages: Backlog, days: Array<Day>, channels: Array<ChannelTotals>, shops: Array<ShopTotals>, prizes: Array<PrizeTotals>, };

export type OwnAttempt = { id: string, code: string, left_ms: number, 
/**
 * A pause can outlast the closing, so the campaign's phase does not tell.
 */
is_paused: boolean, };

export type OwnLead = { marketing_consent: string | null, withdrawn_at: number | null, };

export type Page<Row> = { rows: Array<Row>, has_more: boolean, };

export type Paging = { page: number, };

export type Part = { heading: string, value: string, };

export type Pasted = { 
/**
 * One on each line. Of a spreadsheet's rows, only the first cells count.
 */
names: string, };

export type Pause = { paused: boolean, };

export type Phase = "not_open" | "open" | "paused" | "closed";

export type Phone = { 
/**
 * The digest of its token.
 */
id: string, shop: number, enrolled_at: number, };

export type PhoneId = { phone: string, };

export type PicturePurpose = "original" | "logo" | "banner" | "prize";

export type Place = { 
/**
 * In the ranking, from 1.
 */
place: number, ticket: string, prize: string, };

export type PlayerLimits = { attempts_per_day: number, attempts_total: number | null, wins_per_player: number, consolations_per_player: number, seconds_per_attempt: number, has_network_limits: boolean, };

export type PlayerListRequest = { list: List, page: number, };

export type Position = { 
/**
 * The `next` of an earlier answer. Without it, the feed starts from the beginning.
 */
after: string | null, };

export type PrizeForm = { 
/**
 * 0 for a new prize.
 */
id: number, 
/**
 * It tells a prize from the others in every admin's form, whatever is edited.
 */
key: string, 
/**
 * `odds` is in percent.
 */
fields: { [key in string]: string }, 
/**
 * Whether it belongs to the closing draw.
 */
is_closing: boolean, 
/**
 * Whether it has coupons already, and is to keep them.
 */
keeps_coupons: boolean, 
/**
 * Uploads to add to those.
 */
batches: Array<Batch>, };

export type PrizeKey = "name" | "stock" | "odds" | "release_per_day" | "spread" | "available_from" | "per_player" | "picture" | "claim" | "instructions" | "claim_by";

export type PrizeLeft = { prize: number, count: number, };

export type PrizeTotals = { released: number | null, left: number | null, won: number, 
/**
 * Those that a lost database may have given.
 */
written_off: number, has_coupons: boolean, redeemed: number, id: number, name: string, 
/**
 * Null for the consolation prize.
 */
odds: number | null, stock: number | null, release_per_day: number | null, spread: boolean, is_closing: boolean, };

export type Publishing = { version: number, revision: number, };

export type Referral = { channel: string | null, 
/**
 * Only its first request after loading says so.
 */
is_view: boolean, };

export type Renaming = { kind: Outlet, id: number, name: string, };

export type Review = { 
/**
 * The latest, which the changes are to.
 */
revision: number, notes: Array<FieldNote>, 
/**
 * This and the rest are empty while a value cannot be read.
 */
changes: Array<Change>, 
/**
 * One for each prize.
 */
coupons: Array<CouponCounts>, 
/**
 * One for each prize, if the players expected are given.
 */
forecasts: Array<Forecast>, 
/**
 * Whether there is a campaign to try.
 */
can_be_tried: boolean, };

export type Role = "admin" | "staff";

export type Sanction = { player: string, action: Moderation, };

export type Saved = { draft: OpenDraft, clashes: Array<Clash>, };

export type Seal = { sealed_at: number, list_sha256: string, ticket_count: number, 
/**
 * Once the draw has been made.
 */
numbers: string | null, };

export type SeenDoubt = { kind: Doubt, seen_at: number, };

export type SentCodes = { today: number, most: number, };

export type Shop = { id: number, name: string, closed_at: number | null, 
/**
 * Only [`with_phones`] lists them.
 */
phones: Array<Phone>, };

export type ShopId = { shop: number, };

export type ShopTotals = { 
/**
 * Null for the staff password and for the post.
 */
name: string | null, is_post: boolean, redemptions: number, };

export type Side = "mine" | "theirs";

export type SignInWays = { admin_password: boolean, staff_password: boolean, accounts: boolean, 
/**
 * The token in an enrolled phone's cookie, which outlives what the page stores.
 */
remembered_token: string | null, };

export type SignedIn = { 
/**
 * The admin's or the shop's.
 */
name: string | null, };

export type SigningIn = { role: Role, 
/**
 * Without one, the password is the environment's.
 */
name: string | null, password: string, };

export type Solution = { 
/**
 * Such as `R2 U` or `3-7`.
 */
moves: string, };

export type SpentNetwork = { turned_away: number, plays: number, wins: number, day: string, id: string, };

export type Start = { 
/**
 * Where each attempt spends one. An attempt that is open already spends none.
 */
entry_code: string | null, };

export type Suggestions = { time_zone: string | null, title: string | null, public_url: string | null, };

export type Supply = { "kind": "available" } | { "kind": "later", at: number, } | { "kind": "gone" } | { "kind": "ended" };

export type Ticket = { name: string, picture: string | null, claim_code: string, 
/**
 * The ticket that won it, if it is from the closing draw.
 */
won_by: string | null, way: ClaimWay, state: ClaimState, instructions: string, 
/**
 * Null once a parcel has been claimed.
 */
claim_by: number | null, coupon: Coupon | null, address: Address | null, 
/**
 * When it was redeemed or sent.
 */
redeemed_at: number | null, 
/**
 * Whether an address can be given or corrected.
 */
takes_address: boolean, };

export type Token = { 
/**
 * Sent as `Authorization: Bearer TOKEN`.
 */
token: string, };

export type Trial = { force: string | null, };

export type TrustedNetwork = { id: string, name: string, };

export type Trusting = { network: NetworkName, name: string, };

export type Uploaded = { 
/**
 * What the form calls it.
 */
name: string, 
/**
 * What of the file was left out.
 */
warnings: Array<Cause>, };

export type WechatCode = { code: string, };

export type WechatSignIn = { app_id: string, authorize_url: string, };

export type Win = { prize: string, claim_code: string, coupon: string | null, drawn_ticket: string | null, way: ClaimWay, state: ClaimState, address: Address | null, addressed_at: number | null, redeemed_at: number | null, shop: string | null, };

export type WinnerDetails = { name: string, contact: string, consent: boolean, };

export type Won = { name: string, 
/**
 * Twelve digits, which staff can redeem once.
 */
claim_code: string, 
/**
 * Present only for a prize that has coupon codes. Several columns are joined by spaces.
 */
coupon?: string, };
