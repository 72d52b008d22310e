package dev.waybill.servicekit;

import dev.waybill.messaging.Channels;
import dev.waybill.servicekit.events.WaybillChannels;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestKeys;
import dev.waybill.testkit.TestServers;
import java.util.HashMap;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.web.server.WebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** A service that has nothing but the kit. It starts once, for all tests. */
public final class BareService {

    private static final ConfigurableApplicationContext CONTEXT = start();

    private BareService() {}

    @EnableAutoConfiguration
    @Import(ServiceKit.class)
    static class Application {
        @Bean
        Channels channels() {
            return new Channels(WaybillChannels.ORDERS, WaybillChannels.SHIPMENTS);
        }
    }

    /** Paths start after {@code /api/v1}. */
    public static Api api(String key) {
        return new Api(url() + "/api/v1", key);
    }

    public static String url() {
        return "http://127.0.0.1:" + webServer().getPort();
    }

    public static WebServer webServer() {
        return ((WebServerApplicationContext) CONTEXT).getWebServer();
    }

    public static <T> T bean(Class<T> type) {
        return CONTEXT.getBean(type);
    }

    /** Adds a bean that the kit looks up only when it needs one. */
    public static void add(String name, Object bean) {
        CONTEXT.getBeanFactory().registerSingleton(name, bean);
    }

    private static ConfigurableApplicationContext start() {
        Database database = TestServers.newDatabase();
        return new SpringApplicationBuilder(Application.class)
                .properties(new HashMap<String, Object>(TestKeys.properties()))
                .properties(
                        "spring.application.name=order-service",
                        "spring.config.import=classpath:waybill-defaults.yml",
                        "spring.flyway.enabled=false",
                        "waybill.transport=queue-table",
                        "server.port=0",
                        "spring.datasource.url=" + database.jdbcUrl(),
                        "spring.datasource.username=" + database.username(),
                        "spring.datasource.password=" + database.password())
                .run();
    }
}
