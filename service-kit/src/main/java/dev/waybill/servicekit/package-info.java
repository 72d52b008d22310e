/** What the HTTP sides of both services share. A service imports {@link dev.waybill.servicekit.ServiceKit}. */
@NullMarked
package dev.waybill.servicekit;

import org.jspecify.annotations.NullMarked;
