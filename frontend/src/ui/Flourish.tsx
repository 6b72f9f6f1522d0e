/** A length of red thread that draws itself under a title. */
export function Flourish() {
  return (
    <svg class="flourish" viewBox="0 0 320 30" aria-hidden="true">
      <path pathLength={1} d="M2 18C60 4 110 28 160 18c26-6 22-20 8-14s6 24 50 16 70-12 100-4" />
    </svg>
  );
}
