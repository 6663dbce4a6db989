// The control for each kind of field. All of them hold text, which the server checks.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COUNTRIES } from '../../api';
import { language } from '../../texts';
import { type Control, choiceLabel } from './layout';

/** A field of the draft, as a control sees it. */
export interface Binding {
  /** For the control that the field's label names. */
  id: string;
  name: string;
  value: string;
  isInvalid: boolean;
  set: (value: string) => void;
}

const INPUTS = {
  text: {},
  number: { inputMode: 'numeric' },
  percent: { inputMode: 'decimal' },
  address: { inputMode: 'url', placeholder: 'https://', autocapitalize: 'off' },
  moment: { type: 'datetime-local' },
} as const;

interface Bound {
  id: string;
  value: string;
  'aria-describedby': string;
  'aria-invalid': true | undefined;
  onInput: (event: Event) => void;
}

const bound = ({ id, value, isInvalid, set }: Binding): Bound => ({
  id,
  value,
  'aria-describedby': `${id}-notes`,
  'aria-invalid': isInvalid || undefined,
  onInput: ({ target }) => set((target as HTMLInputElement).value),
});

/** A value that came from a file is offered too, whatever it is. */
const withPresent = (choices: string[], { value }: Binding): string[] =>
  !value || choices.includes(value) ? choices : [...choices, value];

interface MenuProps {
  choices: string[];
  binding: Binding;
  labelOf?: (value: string) => string;
}

function Menu({
  choices,
  binding,
  labelOf = (value) => choiceLabel(binding.name, value),
}: MenuProps): JSX.Element {
  return (
    <select {...bound(binding)}>
      {withPresent(choices, binding).map((value) => (
        <option key={value} value={value}>
          {labelOf(value)}
        </option>
      ))}
    </select>
  );
}

/** Each choice's value, and its name in the language with this tag. */
type NamedChoices = (tag: string) => [value: string, name: string][];

const countries: NamedChoices = (tag) => {
  const names = new Intl.DisplayNames(tag, { type: 'region' });
  return ['', ...COUNTRIES].map((code) => [code, code && (names.of(code) ?? code)]);
};

/** Many zones share a name, so each also has its city. */
const zones: NamedChoices = (tag) =>
  (Intl.supportedValuesOf?.('timeZone') ?? []).map((timeZone) => {
    const format = new Intl.DateTimeFormat(tag, { timeZone, timeZoneName: 'longGeneric' });
    const name = format.formatToParts().find(({ type }) => type === 'timeZoneName')?.value;
    const city = timeZone.split('/').at(-1)?.replaceAll('_', ' ');
    return [timeZone, `${name} · ${city}`];
  });

function SortedMenu({ list, binding }: { list: NamedChoices; binding: Binding }): JSX.Element {
  const tag = language.value || 'en';
  const names = useMemo(
    () => new Map(list(tag).sort(([, one], [, other]) => one.localeCompare(other, tag))),
    [list, tag],
  );
  return (
    <Menu choices={[...names.keys()]} binding={binding} labelOf={(it) => names.get(it) ?? it} />
  );
}

function Options({ choices, binding }: { choices: string[]; binding: Binding }): JSX.Element {
  const { id, name, set } = binding;
  return (
    <div
      class="row"
      id={id}
      role="radiogroup"
      aria-labelledby={`${id}-label`}
      aria-describedby={`${id}-notes`}
    >
      {withPresent(choices, binding).map((value) => (
        <label key={value} class="option">
          {choiceLabel(name, value)}
          <input
            type="radio"
            name={id}
            checked={value === binding.value}
            onChange={() => set(value)}
          />
        </label>
      ))}
    </div>
  );
}

/** A brand's colour is usually pasted, so the picker has a field beside it. */
function Colour({ binding }: { binding: Binding }): JSX.Element {
  const { value, onInput } = bound(binding);
  return (
    <div class="colour">
      <input
        type="color"
        value={CSS.supports('color', value) ? value : '#ffffff'}
        aria-hidden
        tabIndex={-1}
        onInput={onInput}
      />
      <input autocomplete="off" spellcheck={false} {...bound(binding)} />
    </div>
  );
}

export function PlainControl({
  control,
  binding,
}: {
  control: Exclude<Control, { kind: 'picture' | 'pictures' }>;
  binding: Binding;
}): JSX.Element {
  switch (control.kind) {
    case 'date':
      return binding.value.includes('T') ? (
        <input type="datetime-local" {...bound(binding)} />
      ) : (
        <input type="date" {...bound(binding)} />
      );
    case 'paragraphs':
      return <textarea rows={2} {...bound(binding)} />;
    case 'zone':
      return <SortedMenu list={zones} binding={binding} />;
    case 'country':
      return <SortedMenu list={countries} binding={binding} />;
    case 'menu':
      return <Menu choices={control.choices} binding={binding} />;
    case 'options':
      return <Options choices={control.choices} binding={binding} />;
    case 'colour':
      return <Colour binding={binding} />;
    case 'switch':
      return (
        <input
          id={binding.id}
          type="checkbox"
          checked={binding.value === 'true'}
          onChange={(event) => binding.set(`${event.currentTarget.checked}`)}
        />
      );
    default:
      return <input autocomplete="off" {...INPUTS[control.kind]} {...bound(binding)} />;
  }
}
