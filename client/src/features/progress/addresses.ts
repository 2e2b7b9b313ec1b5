export const PROGRESS = "#/progress";
export const HOME_GROUP = "home";

export const groupAddress = (id: string) => `${PROGRESS}/group/${id}`;
export const reportAddress = (code: string) => `${PROGRESS}/room/${code}`;
