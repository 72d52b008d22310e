package dev.waybill.system.operations;

import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

@Suite
@SelectPackages("dev.waybill.system.operations")
class OperationsSuite {}
