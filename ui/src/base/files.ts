import type { File as SentFile } from "../generated/backend";

/** A picked file as commands take it. */
export async function readFile(file: File): Promise<SentFile> {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsDataURL(file);
  });
  const url = reader.result as string;
  return { name: file.name, bytes: file.size > 0 ? url.slice(url.lastIndexOf(",") + 1) : "" };
}

/** A local date's year, month and day, as files and records write them. */
export function dateParts(date: Date): string[] {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0"));
}
