import { editAddress, MY_LESSONS, NEW_LESSON } from "../ui/addresses";

/** Where a bookmark from an earlier release leads now. */
export function currentAddress(address: string): string {
  const [, page, first, id] = address.split("/");
  if (page === "teacher" && first === "edit" && id) return editAddress(id);
  if (page === "teacher" && first === "go-fish") return NEW_LESSON;
  if (page === "teacher" || page === "paper" || (page === "class" && !first)) return MY_LESSONS;
  return address;
}
