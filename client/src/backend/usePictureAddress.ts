import { usePhotoAddress } from "./usePhotoAddress";

/** Where an image can load one of our pictures or a teacher's photo from. The pupil's page has its own. */
export function usePictureAddress(name: string): string | undefined {
  const isPhoto = name.startsWith("photo-");
  const photo = usePhotoAddress(isPhoto ? name : null);
  return isPhoto ? photo : `pictures/${name}.svg`;
}
