/** Checks the names of the settings that a service is given. */
@NullMarked
package dev.waybill.servicekit.settings;

import org.jspecify.annotations.NullMarked;
