/** The pages on which an admin keeps people and API keys. */
@NullMarked
package dev.waybill.dashboard.people;

import org.jspecify.annotations.NullMarked;
