/** The SDK has this module, but no typings for it. */
declare module "resetReason" {
  export default function getResetReason(): { readonly string: string };
}
