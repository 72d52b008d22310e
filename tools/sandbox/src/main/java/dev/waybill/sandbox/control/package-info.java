/** How a test breaks the services, and what it sees of them. */
@NullMarked
package dev.waybill.sandbox.control;

import org.jspecify.annotations.NullMarked;
