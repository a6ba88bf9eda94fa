/** The build copies each of these beside the page, and the import is its address. */
declare module '*.ogg' {
  const url: string;
  export default url;
}
declare module '*.png' {
  const url: string;
  export default url;
}
declare module '*.svg' {
  const url: string;
  export default url;
}
declare module '*.woff2' {
  const url: string;
  export default url;
}
/** The build gathers these into page.css. */
declare module '*.css';
