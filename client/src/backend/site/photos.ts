/** A teacher's photos, with no server to redraw them or to give them an address. */
import { useEffect, useState } from "preact/hooks";
import { PHOTO_LIMITS } from "../protocol";
import { pythonFile, trouble } from "./python";

const addresses = new Map<string, Promise<string>>();

/** Upright, on white, small, and with none of the file's metadata. */
export async function redrawn(file: Blob): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => Promise.reject(trouble("unknown-picture")));
  const longest = Math.max(picture.width, picture.height);
  const canvas = document.createElement("canvas");
  for (let side = Math.min(longest, PHOTO_LIMITS.side); ; side *= 0.8) {
    canvas.width = Math.ceil((picture.width * side) / longest);
    canvas.height = Math.ceil((picture.height * side) / longest);
    const pen = canvas.getContext("2d");
    if (!pen) throw trouble("unknown-picture");
    pen.fillStyle = "white";
    pen.imageSmoothingQuality = "high";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
    if (!jpeg) throw trouble("unknown-picture");
    if (jpeg.size <= PHOTO_LIMITS.bytes) return jpeg;
  }
}

/** `undefined` until the photo has been read, and for no name. */
export function usePhotoAddress(name: string | null): string | undefined {
  const [found, setFound] = useState<{ name: string; address: string }>();
  useEffect(() => {
    if (!name) return;
    const address = addresses.get(name) ?? pythonFile("photo", name, "image/jpeg").then(URL.createObjectURL);
    addresses.set(name, address);
    let wanted = true;
    address.then(
      (known) => wanted && setFound({ name, address: known }),
      () => addresses.delete(name),
    );
    return () => {
      wanted = false;
    };
  }, [name]);
  return found?.name === name ? found?.address : undefined;
}
