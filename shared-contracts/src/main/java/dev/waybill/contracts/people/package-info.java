/** The bodies of the routes for people and keys. */
@NullMarked
package dev.waybill.contracts.people;

import org.jspecify.annotations.NullMarked;
