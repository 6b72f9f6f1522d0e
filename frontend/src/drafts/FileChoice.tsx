import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";

interface Props {
  label: string;
  about: string;
  accept?: string;
  multiple?: boolean;
  /** Shown in place of the label, while the files are dealt with. */
  progress: string;
  onFiles: (files: File[]) => void;
}

/** Files are chosen with it, or dropped on it. */
export function FileChoice({ label, about, accept, multiple, progress, onFiles }: Props) {
  const [hovered, setHovered] = useState(false);
  const take = (files?: FileList | null) => files?.length && !progress && onFiles([...files]);
  const hover = (over: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setHovered(over);
    if (event.type === "drop") take(event.dataTransfer?.files);
  };
  return (
    <label
      class={`file-choice ${hovered ? "hovered" : ""}`}
      onDragOver={hover(true)}
      onDragLeave={hover(false)}
      onDrop={hover(false)}
    >
      {progress ? <span class="spinner" /> : <Icon name="plus" />}
      <b role="status">{progress || label}</b>
      <small>{about}</small>
      <input
        class="visually-hidden"
        type="file"
        accept={accept}
        multiple={multiple}
        aria-label={label}
        onChange={({ currentTarget: input }) => {
          take(input.files);
          input.value = "";
        }}
      />
    </label>
  );
}
