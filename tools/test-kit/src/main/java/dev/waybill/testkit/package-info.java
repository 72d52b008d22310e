/** What the tests of every module share: real servers, an API client and a breakable connection. */
@NullMarked
package dev.waybill.testkit;

import org.jspecify.annotations.NullMarked;
