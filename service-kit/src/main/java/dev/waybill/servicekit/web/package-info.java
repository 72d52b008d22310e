/** How requests are read: limits, strict JSON, and the description of the API. */
@NullMarked
package dev.waybill.servicekit.web;

import org.jspecify.annotations.NullMarked;
