import { useEffect, useState } from "preact/hooks";
import { backend } from ".";

const fetched = new Map<string, Promise<string>>();

/** Where an image can load a teacher's photo from. `undefined` until that is known, and for no name. */
export function usePhotoAddress(name: string | null): string | undefined {
  const direct = backend.abilities.photoAddresses;
  const [found, setFound] = useState<{ name: string; address: string }>();
  useEffect(() => {
    if (!name || direct) return;
    const address = fetched.get(name) ?? backend.photo(name).then(URL.createObjectURL);
    fetched.set(name, address);
    let wanted = true;
    address.then(
      (known) => wanted && setFound({ name, address: known }),
      () => fetched.delete(name),
    );
    return () => {
      wanted = false;
    };
  }, [name, direct]);
  if (name && direct) return `photos/${name}.jpg`;
  return found?.name === name ? found?.address : undefined;
}
