package dev.waybill.system.sandbox;

import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

@Suite
@SelectPackages("dev.waybill.system.sandbox")
class SandboxSuite {}
