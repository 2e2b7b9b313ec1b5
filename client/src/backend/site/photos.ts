/** A teacher's photo, with no server to redraw it. */
import { localProblem, ProblemError } from "../problems";
import { PHOTO_LIMITS } from "../protocol";

const unknownPicture = () => new ProblemError(localProblem("unknown-picture"));

/** Upright, on white, small, and with none of the file's metadata. */
export async function redrawn(file: Blob): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => Promise.reject(unknownPicture()));
  const longest = Math.max(picture.width, picture.height);
  const canvas = document.createElement("canvas");
  for (let side = Math.min(longest, PHOTO_LIMITS.side); ; side *= 0.8) {
    canvas.width = Math.ceil((picture.width * side) / longest);
    canvas.height = Math.ceil((picture.height * side) / longest);
    const pen = canvas.getContext("2d");
    if (!pen) throw unknownPicture();
    pen.fillStyle = "white";
    pen.imageSmoothingQuality = "high";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
    if (!jpeg) throw unknownPicture();
    if (jpeg.size <= PHOTO_LIMITS.bytes) return jpeg;
  }
}
