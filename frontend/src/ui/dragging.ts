// The props of a drag within the page.

/** WebKit drops nothing that carries no data. A type of our own cannot be dropped as text into a field or a tab. */
export const dragSource = (onStart: () => void) => ({
  onDragStart({ dataTransfer }: DragEvent) {
    dataTransfer?.setData("application/x-taledeck", "move");
    if (dataTransfer) dataTransfer.effectAllowed = "move";
    onStart();
  },
});

const accept = (event: DragEvent) => event.preventDefault();

export const dropTarget = (onDrop: () => void) => ({
  onDragEnter: accept,
  onDragOver: accept,
  onDrop(event: DragEvent) {
    accept(event);
    onDrop();
  },
});
