declare module "*.flow" {
  const source: string;
  export default source;
}
