export { PaperMenu } from "./PaperMenu";
export { StoryOfTheWar } from "./StoryOfTheWar";
