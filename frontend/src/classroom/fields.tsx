import type { ComponentChildren } from "preact";
import { t } from "../words";

interface CheckProps {
  checked: boolean;
  onChange: (yes: boolean) => void;
  children: ComponentChildren;
}

export const Check = ({ checked, onChange, children }: CheckProps) => (
  <label class="check">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    <span>{children}</span>
  </label>
);

interface SizeProps {
  size: number;
  largest: number;
  onChange: (size: number) => void;
}

export const SizeChoice = ({ size, largest, onChange }: SizeProps) => (
  <label class="row">
    {t("classroom.setup.size")}
    <select value={size} onChange={(event) => onChange(Number(event.currentTarget.value))}>
      {Array.from({ length: largest }, (_, index) => (
        <option key={index} value={index + 1}>
          {index + 1}
        </option>
      ))}
    </select>
  </label>
);

/** Unlike a table's, it neither offers nor remembers a name: the next pupil may use the same browser. */
export const PupilName = ({ label, name }: { label: string; name?: string }) => (
  <label class="field">
    {label}
    <input name="name" required maxLength={40} defaultValue={name} autocomplete="off" dir="auto" />
  </label>
);
