/** The public key pins the extension's id, which the native host's manifest must name. */
export const EXTENSION_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAsy86zpyqQh6C5cCFJcEuYF324cle7Gon0ZOhgvTPjnBsvh9+fLyLSE6bHX6x8UNpSbOMizJjybBIvVj+tgvBSYslJ/DPjRsdbFUzNaVoNWYji+1Ymx+d4nQUnPY+0GVp8VVg2oL25lUOieaF4WVi8Qu2mHrJef3GUbKNAc9n0CJ2zP8u81aQ4Z/PqvJ+/e0fcfAn+8vf2fytehmNCgpjnLEUjNiBmM4CW7qWQ8qcehQaIvWPJ6IsYKkX+kH2971G8ZLJq8YDr4YF1jTxfbJ1ig9T+Y3MRDDfrD4vKjDLKk5InfcNv0hxS7Y5/nVmPBd2mQXw6ShoYmSMEEqGXJ+JsQIDAQAB';
export const EXTENSION_ID = 'cjcenjipmellehmdojpeihlpcplngolk';
