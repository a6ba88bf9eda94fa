declare module '*.ogg' {
  /** Where the page can fetch the file, which the build copies beside it. */
  const url: string;
  export default url;
}
