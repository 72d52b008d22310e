/** What the OpenAPI description says beyond the routes' own signatures. */
@NullMarked
package dev.waybill.servicekit.description;

import org.jspecify.annotations.NullMarked;
