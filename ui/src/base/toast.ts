import { signal } from "@preact/signals";

/** An object, so that the same words can be shown twice. */
export const toast = signal<{ text: string } | null>(null);

export function showToast(text: string): void {
  toast.value = { text };
}
