(defproject org.magnetite/magnetite-clojure "0.1.0-SNAPSHOT"
  :description "N-dimensional arrays with automatic differentiation, on a Rust native library"
  :license {:name "Apache-2.0" :url "https://www.apache.org/licenses/LICENSE-2.0"}
  :dependencies [[org.clojure/clojure "1.12.8"]]
  :source-paths ["clojure/src"]
  :java-source-paths ["native/jni/java"]
  :javac-options ["--release" "25" "-Xlint:all,-path" "-Werror"]
  :resource-paths ["target/resources"]
  ;; Cargo has the rest of target/.
  :target-path "target/jvm"
  :prep-tasks ["native" "javac"]
  ;; With nothing to compile ahead of time, the plain task would skip the preparation.
  :aliases {"compile" ["do" ["native"] ["javac"] ["compile"]]}
  :manifest {"Enable-Native-Access" "ALL-UNNAMED"}
  :jvm-opts ^:replace ["--enable-native-access=ALL-UNNAMED" "-Djava.awt.headless=true"]
  ;; `scripts/test --all` installs what the external tests need.
  :test-selectors {:default (fn [m] (not-any? m [:external :servers :gpu])) :external :external :servers :servers :gpu :gpu}
  :profiles {;; Leiningen's own base profile needs Clojars for every task; only the REPL has to.
             :base {}
             ;; Optional for users: only s3:// and hdfs:// need them.
             :provided {:dependencies [[software.amazon.awssdk/s3 "2.61.10" :exclusions [software.amazon.awssdk/netty-nio-client]]
                                       [org.apache.hadoop/hadoop-client-api "3.5.0"]]}
             :servers {:dependencies [[org.apache.hadoop/hadoop-client-minicluster "3.5.0"]
                                      [org.apache.hadoop/hadoop-client-runtime "3.5.0"]]}
             :djl {:dependencies [[ai.djl/api "0.36.0"]
                                  [ai.djl.pytorch/pytorch-engine "0.36.0"]
                                  [ai.djl.pytorch/pytorch-jni "2.7.1-0.36.0"]
                                  [ai.djl.pytorch/pytorch-native-cpu "2.7.1" :classifier "linux-x86_64"]]}
             :sbt {:dependencies [[org.scala-sbt/sbt-launch "1.13.1"]]}
             :repl {:dependencies [[nrepl/nrepl "1.0.0" :exclusions [org.clojure/clojure]]
                                   [org.nrepl/incomplete "0.1.0" :exclusions [org.clojure/clojure]]]
                    :repl-options {:init-ns user}}
             :dev {:dependencies [[org.clojure/data.json "2.5.2"]
                                  [org.scala-lang/scala-library "2.13.18"]]
                   :source-paths ["clojure/examples/src" "scripts/bench/src"]
                   :resource-paths ["clojure/examples/resources"]
                   :main ^:skip-aot demo.digits}
             :java-format {:dependencies [[com.google.googlejavaformat/google-java-format "2.0.0"
                                           :classifier "all-deps"
                                           :exclusions [com.google.guava/guava]]]}
             :clojure-1.11 {:dependencies [[org.clojure/clojure "1.11.4"]]}})
